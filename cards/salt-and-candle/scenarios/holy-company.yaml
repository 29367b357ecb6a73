# Its numbers are tuned together: after changing one, see docs/salt-and-candle.md.
name: {en: The Holy Company, es: La Santa Compaña}
text:
  en: >-
    A smell of wax, and a file of lights at the door: the dead have come for the smith's boy, who has a fever.
    If they circle him with their lights and lead him to the crossroads, he is theirs. Sabela must hold them up
    while Anselmo tolls the chapel bell, which sends them back to their graves.
  es: >-
    Huele a cera y una hilera de luces se para ante la puerta: los muertos vienen a por el hijo del herrero, que tiene
    fiebre. Si lo cercan con sus luces y lo llevan a la encrucijada, será suyo. Sabela ha de entretenerlos mientras
    Anselmo toca a muerto en la ermita, que es lo que los devuelve a sus tumbas.
sides:
  living: {en: The living, es: Los vivos}
  dead: {en: The dead, es: La Compaña}
zones:
  - {name: {en: The crossroads, es: La encrucijada}, icon: ra-wooden-sign}
  - {name: {en: The smithy, es: La herrería}, icon: ra-horseshoe}
  - {name: {en: The chapel, es: La ermita}, icon: ra-capitol}
places:
  boy:
    name: {en: Boy, es: Niño}
    icon: ra-pawn
    zone: 2
    steps: 4
    skill: will
    by: [possess, ward]
  bell:
    name: {en: Bell, es: Campana}
    icon: ra-ringing-bell
    zone: 3
    steps: 4
    skill: lore
    by: [banish, invoke]
cast:
  - character: anselmo
    side: living
    intention: {en: Lay Them to Rest, es: Darles Descanso}
    goal: bell
    decisive: true
    zone: 3
  - character: sabela
    side: living
    intention: {en: Break the Spell, es: Romper el Hechizo}
    goal: dead
    zone: 2
  - character: estadea
    side: dead
    intention: {en: Claim a Soul, es: Llevarse un Alma}
    goal: [boy, 1]
    decisive: true
    zone: 2
    gm: true
  - character: lost-soul
    name: {en: Lost Souls, es: Ánimas}
    count: 3
    side: dead
    intention: {en: Claim a Soul, es: Llevarse un Alma}
    goal: [boy, 1]
    decisive: true
    zone: 2
    gm: true
