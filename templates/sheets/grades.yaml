title: {en: Grades on a d100, es: Los grados en el d100}
subtitle:
  en: "{$Critical} beats {$special}, then {$success}, {$failure} and {$fumble}"
  es: "De mejor a peor: {$critical}, {$special}, {$success}, {$failure} y {$fumble}"
icon: rule-roll
zoom: 1.15
blocks:
  rule:
    paragraph:
      en: "Add every modifier to the {$skill} first. A roll up to that number succeeds; **01–05 always does, and 96–00 never**. Dice belong to the host game: neither table is Nephilim’s own."
      es: "Suma antes todos los modificadores a la {$skill}. Aciertas con ese número o menos; **01–05 siempre acierta y 96–00 nunca**. Los dados son del juego anfitrión: ninguna de las dos tablas es la de Nephilim."
  brp:
    heading: Basic Roleplaying
    tag: {en: "{{ 'This game' if uses_brp else 'd100-brp' }}", es: "{{ 'Este juego' if uses_brp else 'd100-brp' }}"}
    table: brp
    width: 50
  runequest:
    heading: RuneQuest
    tag: {en: "{{ 'd100-runequest' if uses_brp else 'This game' }}", es: "{{ 'd100-runequest' if uses_brp else 'Este juego' }}"}
    table: runequest
    width: 50
