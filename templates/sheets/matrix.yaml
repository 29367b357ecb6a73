title: {en: When two cards meet, es: Cuando dos cartas se encuentran}
subtitle: {en: "Find your {$maneuver} at the left, and read along its row", es: "Busca tu {$maneuver} a la izquierda y sigue su fila"}
icon: view-grid
landscape: true
compact: true
blocks:
  matrix: {figure: matrix}
  effects: {figure: effects, space: 6}
  tokens: {figure: tokens, when: game.tokens, space: 3}
