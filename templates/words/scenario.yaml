# A scenario's own pages.
gear: {en: "{$Gear}: {gear}", es: "{$Gear}: {gear}"}
against: {en: "Only against {names}", es: "Solo contra {names}"}
automatic: {en: "No roll unless {$opposed}", es: "Solo tira si es {$opposed}"}
first-game: {en: First game, es: Primera partida}
total:
  en: "This fight takes {n} {n:sheet|sheets} of paper."
  es: "Este combate ocupa {n} {n:hoja|hojas} de papel."

pages: {en: Pages, es: Páginas}
what: {en: What they are, es: Qué son}
how: {en: What to do, es: Qué hacer}
rules: {en: "This page, and the rules", es: Esta página y las reglas}
rules-how: {en: Read them first, es: Leedlas antes de empezar}
cards: {en: "{n} cards", es: "{n} cartas"}
cards-duplex:
  en: "Print on **both sides**, turning on the {edge}, on the stiffest paper that you have. Cut along the marks"
  es: "Imprime a **doble cara**, volteando por el {edge}, en el papel más grueso que tengas. Corta por las marcas"
cards-fold:
  en: "Fold each sheet on the dashed line, glue it shut, then cut along the marks"
  es: "Dobla cada hoja por la línea de puntos, pégala y corta por las marcas"
cards-none:
  en: "Cut along the marks, and slip the cards into opaque sleeves"
  es: "Corta por las marcas y mete las cartas en fundas opacas"
boards: {en: "Boards and {$tokens}", es: "Tableros y {$tokens}"}
boards-how:
  en: "Print on **one side**. Cut out only the {$tokens}"
  es: "Imprime a **una cara**. Recorta solo las {$tokens}"
log: {en: Log sheet, es: Hoja de registro}
log-how: {en: "Print on **one side**, and keep a pencil by it", es: "Imprime a **una cara** y ten un lápiz a mano"}
