title: {en: When two cards meet, es: Cuando dos cartas se cruzan}
subtitle: {en: "Find your {$maneuver} at the left, and read along its row", es: "Busca tu {$maneuver} a la izquierda y sigue su fila"}
icon: view-grid
landscape: true
compact: true
blocks:
  matrix: {figure: matrix}
  effects: {figure: effects, space: 6}
  zones:
    when: game.zones and game.wounds
    style: small
    space: 2
    paragraph:
      en: "A cell’s words hold whatever is rolled, but its {$wounds} only if both stand in the same {$zone}."
      es: "Lo que dice una celda se cumple sin importar la tirada; «{$wounds}», solo si ambos comparten {$zone}."
  tokens: {figure: tokens, when: game.tokens, space: 3}
