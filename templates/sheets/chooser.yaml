title: "{{ name }}"
subtitle:
  en: "Find your {$maneuver}, then theirs. Pick any {$tactic} that is marked in that column."
  es: "Busca tu {$maneuver} y la del rival. Elige cualquier {$tactic} marcada en esa columna."
icon: "{{ icon }}"
compact: true
blocks:
  grid: {figure: grid, space: 0}
  effects: {figure: effects, space: 5}
  d100:
    when: game.d100
    style: small
    space: 1
    paragraph:
      en: "Roll the large number or less. Beneath it: {$critical} and {$special} up to, {$fumble} from. 1/2/3: {$success}/{$special}/{$critical}. :check-bold:\u00a0No\u00a0roll. You may always do nothing."
      es: "Saca el número grande o menos. Debajo: {$critical} y {$special} hasta, {$fumble} desde. 1/2/3: {$success}/{$special}/{$critical}. :check-bold:\u00a0Sin\u00a0tirada. Puedes no hacer nada."
  roll-high:
    when: not game.d100
    style: small
    space: 1
    paragraph:
      en: "Add the large number to a d{{ game.die }}, and reach the {$difficulty} beneath it. :check-bold:\u00a0No\u00a0roll. You may always do nothing."
      es: "Suma el número grande a un d{{ game.die }} y alcanza la {$difficulty} de debajo. :check-bold:\u00a0Sin\u00a0tirada. Siempre puedes no hacer nada."
  tokens: {figure: tokens, when: game.tokens, width: 82, space: 5}
  wounds: {figure: wounds, when: wounds, width: 18, space: 5, paragraph: "{$Wounds}", style: label}
