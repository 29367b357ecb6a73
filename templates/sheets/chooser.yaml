# The playbook.
title: "{{ name }}"
subtitle: "{{ text }}"
icon: "{{ icon }}"
compact: true
headed: false
blocks:
  title: {figure: title, width: 45, space: 0}
  wounds: {when: tracks, figure: wounds, width: 21, paragraph: "{$Wounds}", style: label}
  goal: {figure: goal, width: 34}
  grid: {figure: grid, space: 4}
  effects: {figure: effects, space: 6}
  # One note under two names, so that a game may reword it for either kind of dice.
  d100: {when: game.d100, paragraph: "{{ dice.chooser_key }}", style: small, space: 3}
  roll-high: {when: not game.d100, paragraph: "{{ dice.chooser_key }}", style: small, space: 3}
  hopeless:
    when: hopeless
    style: small
    space: 1
    paragraph:
      en: "A number in brackets is your real one: add {$tokens} to it{{ ', and grade by it' if graded }}. A roll up to the large number succeeds all the same."
      es: "El número entre paréntesis es el real: súmale las {$tokens}{{ ' y úsalo para el grado' if graded }}. Aun así, aciertas con el grande o menos."
  group:
    when: group
    style: small
    space: 1
    paragraph:
      en: "If your card meets several, roll once, at {{ 'the number under the one that you aim at' if aimed else 'your best number' }}, and beat every ringed one. If it meets none, use the last column. You may do nothing."
      es: "Si tu carta se cruza con varias, tira una vez, con {{ 'el número de aquella a la que apuntas' if aimed else 'tu mejor número' }}, y supera cada aro. Si con ninguna, usa la última columna. Puedes no hacer nada."
  boons:
    when: game.boons
    style: small
    space: 1
    paragraph:
      en: ":arrow-up-bold:\u00a0Boon. :arrow-down-bold:\u00a0Bane. {{ dice.boon_rule }}"
      es: ":arrow-up-bold:\u00a0Ventaja. :arrow-down-bold:\u00a0Desventaja. {{ dice.boon_rule }}"
  grades: {when: graded, figure: grades, space: 3}
  tokens: {figure: tokens, when: game.tokens, space: 5}
