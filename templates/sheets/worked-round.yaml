title: {en: "A worked {$round}", es: "Una {$round} de ejemplo"}
subtitle: {en: "{{ first }} against {{ second }}", es: "{{ first }} contra {{ second }}"}
icon: school
zoom: 1.15
blocks:
  story:
    paragraph:
      en: "{{ first }} declares “{{ first_intention }}”, and {{ second }} “{{ second_intention }}”. They lay their cards, and turn them."
      es: "{{ first }} declara «{{ first_intention }}», y {{ second }}, «{{ second_intention }}». Colocan sus cartas y las van descubriendo."
  beats: {figure: beats, space: 3}
  tokens: {figure: tokens, when: game.tokens, space: 2}
  log:
    heading: {en: As the log sheet has it, es: Así queda en la hoja de registro}
    table: log
    caption:
      en: "Write the {$maneuver}, the {$tactic} and the roll. The start of a word will do, and the checker works out the rest."
      es: "Anota la {$maneuver}, la {$tactic} y la tirada. Basta el principio de cada palabra: el árbitro calcula el resto."
  grades:
    when: game.d100
    heading: {en: Grades when the number changes, es: Los grados cuando cambia el número}
    table: grades
    caption:
      en: "From best to worst: {$critical}, {$special}, {$success}, {$failure}, {$fumble}. A roll of 00 is 100."
      es: "De mejor a peor: {$critical}, {$special}, {$success}, {$failure}, {$fumble}. Un 00 es 100."
