# A scenario's own pages.
gear: {en: "{$Gear}: {gear}", es: "{$Gear}: {gear}"}
against: {en: "Only against {names}", es: "Solo contra {names}"}
automatic: {en: "No roll unless {$opposed}", es: "Solo tiras si es {$opposed}"}
first-game: {en: First game, es: Primera partida}
total:
  en: "This fight takes {n} {n:sheet|sheets} of paper."
  es: "Este combate ocupa {n} {n:hoja|hojas} de papel."

pages: {en: Pages, es: Páginas}
what: {en: What they are, es: Qué son}
how: {en: What to do, es: Qué hacer}
rules: {en: "This page, and the rules", es: Esta página y las reglas}
rules-how: {en: "Read them first. Plain paper will do, on one side or both", es: "Leedlas antes de empezar. Vale papel normal, a una o dos caras"}
cards: {en: "{n} cards", es: "{n} cartas"}
cards-duplex:
  en: "Print on **both sides**, turning on the {edge}, on the stiffest paper that you have. Cut along the marks"
  es: "Imprimid a **doble cara**, volteando por el {edge}, en el papel más grueso que tengáis. Cortad por las marcas"
cards-fold:
  en: "Fold each sheet on the dashed line, glue it shut, then cut along the marks"
  es: "Doblad cada hoja por la línea de puntos, pegadla y cortad por las marcas"
cards-none:
  en: "Cut along the marks, and slip the cards into opaque sleeves"
  es: "Cortad por las marcas y meted las cartas en fundas opacas"
boards: {en: "Boards and {$tokens}", es: "Tableros y {$tokens}"}
boards-how:
  en: "Print on **one side**. Cut out only the {$tokens}"
  es: "Imprimid a **una cara**. Recortad solo las {$tokens}"
log: {en: Log sheet, es: Hoja de registro}
log-how: {en: "Print on **one side**, and keep a pencil by it", es: "Imprimid a **una cara** y tened un lápiz a mano"}
