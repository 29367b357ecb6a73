# Its numbers are tuned together: after changing one, see docs/salt-and-candle.md.
name: {en: The Miller's Daughter, es: La hija del molinero}
text:
  en: >-
    The miller's daughter marries in the morning. Tonight wet footprints lead from the millpond to her bed,
    where the Drowned Bride has come to try her on. Sabela has been paid a sack of flour to sit up until cockcrow.
  es: >-
    La hija del molinero se casa mañana. Esta noche, unas pisadas mojadas van de la presa a su cama: la Novia
    Ahogada viene a probarse su cuerpo. A Sabela le han pagado un saco de harina por velar hasta que cante el gallo.
zones:
  - {name: {en: The millpond, es: La presa}, icon: ra-ocean-emblem}
  - {name: {en: The mill, es: El molino}, icon: ra-cog-wheel}
  - {name: {en: The bedroom, es: La alcoba}, icon: ra-candle-fire}
places:
  sleeper:
    name: {en: Sleeper, es: Durmiente}
    icon: ra-player
    zone: 3
    steps: 3
    skill: glamour
    by: [bind, possess, ward, invoke]
cast:
  - character: sabela
    intention: {en: See the Dawn, es: Llegar al Alba}
    goal: 3
    hand: {banish: 1}
    decisive: true
    zone: 3
  - character: drowned-bride
    intention: {en: Take a Body, es: Tomar un Cuerpo}
    goal: sleeper
    decisive: true
    zone: 3
