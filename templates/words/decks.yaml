# Decks of a designer's own, and their boxes.
not-a-deck:
  en: "This file has no cards with a “name”, so it is not printed as a deck. Add that column, or move the file out of decks/."
  es: "Este archivo no tiene cartas con «nombre», así que no se imprime como mazo. Añade esa columna o sácalo de decks/."
needs-format:
  en: "These are not printed with the kit, for the game is of format 1. If they are decks of cards, write `format: 2` in game.yaml; otherwise rename the folder."
  es: "Esto no se imprime con el resto, porque el juego es del formato 1. Si son mazos de cartas, escribe `format: 2` en game.yaml; si no, cambia el nombre de la carpeta."
nameless: {en: "This card has no name. Give it one, or delete its row.", es: "Esta carta no tiene nombre. Ponle uno o borra su fila."}
same-deck:
  en: "The deck “{word}” is also in {other}. Rename or remove one of them."
  es: "El mazo «{word}» está también en {other}. Cambia el nombre de uno o quítalo."
taken-id:
  en: "A deck cannot be called “{word}”, which is the name of a part, a template or a file of the kit. Rename its file or tab."
  es: "Un mazo no puede llamarse «{word}», que es el nombre de una parte, una plantilla o un archivo del material. Cambia el nombre de su archivo o pestaña."
unknown-back:
  en: "The back “{word}” is neither a picture nor a template in templates/cards/. {hint}"
  es: "El dorso «{word}» no es una imagen ni una plantilla de templates/cards/. {hint}"
taken-column:
  en: "“{word}” already means something on these cards. Give the column another name."
  es: "«{word}» ya significa algo en estas cartas. Ponle otro nombre a la columna."
valid: {en: "Decks of its own: {names}.", es: "Mazos propios: {names}."}

box: {en: Box, es: Caja}
box-of: {en: "Box: {name}", es: "Caja: {name}"}
box-part: {en: "{name} {number}/{count}", es: "{name} {number}/{count}"}
box-how:
  en: "Holds {n} {n:card|cards} of {thickness} mm. Print on card, cut the solid line, score the dashes, and glue the tab inside."
  es: "Para {n} {n:carta|cartas} de {thickness} mm. Imprime en cartulina, corta la línea continua, marca los trazos y pega la pestaña por dentro."
box-glue: {en: Glue, es: Pegar}
box-too-big:
  en: "A box for cards of this size needs {width} × {height} mm inside the margins. Choose larger paper, such as --paper a3."
  es: "Una caja para cartas de este tamaño necesita {width} × {height} mm dentro de los márgenes. Elige un papel mayor, como --paper a3."

# In `serve`
none:
  en: "There is no deck yet. Save a spreadsheet with a column “name” as decks/loot.csv in the campaign’s folder, and it appears here."
  es: "Aún no hay mazos. Guarda una hoja de cálculo con una columna «nombre» como decks/botin.csv en la carpeta de la campaña, y aparecerá aquí."
live: {en: "These follow your files as you save them.", es: "Se actualizan cuando guardas tus archivos."}
more: {en: "…and {n} more, in the PDF.", es: "…y {n} más, en el PDF."}
download: {en: Cards (PDF), es: Cartas (PDF)}
download-box: {en: Box (PDF), es: Caja (PDF)}
