# The first game. Its numbers are tuned together: after changing one, see docs/balance.md.
name: {en: The Bridge, es: El puente}
text:
  en: >-
    Dawn, and mist on the river. Antonino carries a letter that must reach the city, and its gate is barred.
    Bonifacio has sworn that nobody will pass, and need only hold out until the watch arrives.
  es: >-
    Amanece y hay niebla en el río. Antonino lleva un mensaje que debe entrar en la ciudad, y el portón está
    atrancado. Bonifacio ha jurado que no pasará nadie, y le basta con aguantar hasta que llegue la guardia.
dice: d100-plain
rules: [close-in, aimed-modifier]
zones:
  - {name: {en: The road, es: El camino}, icon: ra-pine-tree}
  - {name: {en: The bridge, es: El puente}, icon: ra-bridge}
  - {name: {en: The city gate, es: La puerta de la ciudad}, icon: ra-locked-fortress}
places:
  gate:
    name: {en: Gate, es: Portón}
    icon: ra-metal-gate
    zone: 3
    steps: 2
    skill: melee
    by: [attack, observe, reposition]
cast:
  - character: antonino
    intention: {en: Break Through, es: Abrirse Paso}
    goal: {work: gate}
    decisive: true
    zone: 2
    hand: {endure: 0}  # against React it changes nothing, and a first game should move
  - character: bonifacio
    intention: {en: Hold the Line, es: Cerrar el Paso}
    goal: {last: 3}
    decisive: true
    zone: 2
    hand: {communicate: 0}
