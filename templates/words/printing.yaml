# Words around the cards on a sheet, and what can stop a print run.
ruler: {en: "50 mm · Print at 100 %", es: "50 mm · Imprime al 100 %"}
sheet: {en: "{title} · sheet {number} of {count}", es: "{title} · hoja {number} de {count}"}
sheet-backs: {en: "{sheet} · backs", es: "{sheet} · dorsos"}
sheet-long: {en: "{sheet} · flip on long edge", es: "{sheet} · voltea por el borde largo"}
sheet-short: {en: "{sheet} · flip on short edge", es: "{sheet} · voltea por el borde corto"}
sheet-fold: {en: "{sheet} · fold, glue, then cut", es: "{sheet} · dobla, pega y corta"}
long-edge: {en: long edge, es: borde largo}
short-edge: {en: short edge, es: borde corto}
front-box: {en: "The box on the back should lie behind this one.", es: "El recuadro del dorso debe quedar detrás de este."}
back-box: {en: "This box should lie behind the one on the front.", es: "Este recuadro debe quedar detrás del de la otra cara."}

on-card: {en: "Card “{name}”, {layer}: {cause}", es: "Carta «{name}», {layer}: {cause}"}
on-sheet: {en: "“{text}”: {cause}", es: "«{text}»: {cause}"}
word-too-wide:
  en: "“{word}” does not fit its line, even at {size} pt. Shorten it, add a space, or use a larger card."
  es: "«{word}» no cabe en la línea ni a {size} pt. Acórtalo, añade un espacio o usa una carta mayor."
text-too-long:
  en: "the text does not fit, even at {size} pt. Cut about {percent} % of it, or give it more room."
  es: "el texto no cabe ni a {size} pt. Recorta un {percent} % más o menos, o dale más sitio."
no-glyph:
  en: "no font has “{letter}” ({name}). Remove it, use an :icon:, or add a font under `fonts` in templates/theme.yaml."
  es: "ninguna fuente tiene «{letter}» ({name}). Quítalo, usa un :icono: o añade una fuente en `fonts` de templates/theme.yaml."
right-to-left:
  en: "“{letter}” ({name}) is written right to left, which deckgen cannot set. Transliterate it."
  es: "«{letter}» ({name}) se escribe de derecha a izquierda, y deckgen no puede componerlo. Translitéralo."
paper-too-small:
  en: "Rules, boards and forms need A5 or more, and {paper} is smaller. On it, print only cards, such as --only tactics."
  es: "Las reglas, los tableros y las hojas necesitan al menos A5, y {paper} es menor. Imprime en él solo cartas, como --only tactics."
needs-shaping:
  en: "Letters of the {script} script join or change places, but deckgen sets them one after another, so words may be misspelt. Check the print; if it is wrong, transliterate them or put the lettering in a picture."
  es: "Las letras de la escritura {script} se unen o cambian de sitio, pero deckgen las pone una tras otra, así que puede haber palabras mal escritas. Revisa la impresión; si está mal, translitéralas o pon el rótulo en una imagen."
on-first-face:
  en: "“{name}” has more text than “{layer}” holds, so it is printed in the layout of format 1. To match the other cards, shorten it."
  es: "«{name}» tiene más texto del que cabe en «{layer}», así que se imprime con el diseño del formato 1. Acórtalo para que sea como las demás cartas."
card-too-big:
  en: "A card of {width} × {height} mm does not fit on {paper} with this bleed, margin and kind of back. Make one of them smaller."
  es: "Una carta de {width} × {height} mm no cabe en {paper} con este sangrado, margen y tipo de dorso. Reduce alguno."
too-many-cards:
  en: "This would print {count} cards, and the limit is {most}. Print fewer characters or smaller hands."
  es: "Se imprimirían {count} cartas, y el límite es {most}. Imprime menos personajes o manos más pequeñas."
bad-art:
  en: "“{name}” is not a whole PNG, JPEG, WebP or SVG image. Save it again as one."
  es: "«{name}» no es una imagen PNG, JPEG, WebP o SVG completa. Vuelve a guardarla en uno de esos formatos."
svg-too-big:
  en: "“{name}” has more than {most} elements, or nests them over {deepest} deep. Simplify it, or export it as a PNG."
  es: "«{name}» tiene más de {most} elementos, o los anida a más de {deepest} niveles. Simplifícala o expórtala como PNG."
svg-links-out:
  en: "“{name}” links to “{link}”, which is not a file in the game's folder. Embed that picture in it, or copy it there."
  es: "«{name}» enlaza con «{link}», que no es un archivo de la carpeta del juego. Incrusta esa imagen o cópiala allí."
coarse-art:
  en: "This picture prints at {dpi} dpi, and under {least} it looks blurred. For a sharp print, use one {pixels} pixels wide."
  es: "Esta imagen se imprime a {dpi} ppp, y con menos de {least} se ve borrosa. Para que salga nítida, usa una de {pixels} píxeles de ancho."
need-opacity:
  en: "“{word}” is no opacity. Write a number from 0 to 1, or a percentage such as 40%."
  es: "«{word}» no es una opacidad. Escribe un número de 0 a 1, o un porcentaje como 40%."
need-focus:
  en: "“{word}” is no point of a picture. Write top, bottom, left or right, two of those, or how far across and down: 30% 20%."
  es: "«{word}» no es un punto de la imagen. Escribe arriba, abajo, izquierda o derecha, dos de ellas, o cuánto a lo ancho y a lo alto: 30% 20%."
art-too-big:
  en: "“{name}” has more than {most} million pixels. Scale it down; a card needs about one million."
  es: "«{name}» tiene más de {most} millones de píxeles. Redúcela: a una carta le basta con uno."
bad-font:
  en: "“{name}” is not a whole TrueType or OpenType font. Download it again, as .ttf or .otf."
  es: "«{name}» no es una fuente TrueType u OpenType completa. Vuelve a descargarla, como .ttf u .otf."
no-such-weight:
  en: "“{name}” has weights from {least} to {most}. Ask for one of those."
  es: "«{name}» tiene pesos de {least} a {most}. Pide uno de ellos."
one-weight:
  en: "“{name}” is not a variable font, so it has one weight. Take the number off, or name that weight's own file."
  es: "«{name}» no es una fuente variable, así que tiene un solo peso. Quita el número o indica el archivo de ese peso."
forbids-embedding:
  en: "This font's maker forbids embedding it, and the PDFs embed it. Check its licence before you share them, or use another."
  es: "Quien hizo esta fuente prohíbe incrustarla, y los PDF la incrustan. Revisa su licencia antes de compartirlos, o usa otra."

need-number:
  en: "“{word}” will not do here. Write a number from {least} to {most}."
  es: "«{word}» no sirve aquí. Escribe un número de {least} a {most}."
need-box:
  en: "A box is four lengths: left, top, width and height. Write it like [4mm, 4mm, 50%, 10mm]."
  es: "Una caja son cuatro longitudes: izquierda, arriba, ancho y alto. Escríbela como [4mm, 4mm, 50%, 10mm]."
text-off-card:
  en: "This text's box runs past the edge of the card, where it would be cut off. Move it, or make it smaller."
  es: "La caja de este texto se sale de la carta, y quedaría cortado. Muévela o hazla más pequeña."
need-points:
  en: "Points are 2 to 200 pairs of lengths. Write them like [[0, 0], [100%, 0], [0, 20mm]]."
  es: "Los puntos son de 2 a 200 pares de longitudes. Escríbelos como [[0, 0], [100%, 0], [0, 20mm]]."
unknown-color: {en: "The theme has no colour “{word}”. {hint}", es: "El tema no tiene el color «{word}». {hint}"}
unknown-font: {en: "The theme has no font “{word}”. {hint}", es: "El tema no tiene la fuente «{word}». {hint}"}
unknown-style: {en: "The theme has no style “{word}”. {hint}", es: "El tema no tiene el estilo «{word}». {hint}"}
unknown-field: {en: "There is no “{word}” here. {hint}", es: "Aquí no existe «{word}». {hint}"}
remove-it: {en: Remove it., es: Quítalo.}
theme-needs:
  en: "The stock templates need “{word}”. Give it a value instead of removing it."
  es: "Las plantillas de serie necesitan «{word}». Dale un valor en vez de quitarlo."
too-much-art:
  en: "With “{name}” the game's images pass {most} million pixels in all. Scale them down; a card needs about one million."
  es: "Con «{name}» las imágenes del juego superan los {most} millones de píxeles. Redúcelas: a una carta le basta con uno."
unknown-layer:
  en: "There is no layer “{word}” to change, and a new one needs a `box`. {hint} To change a stock template, begin with `extends:` and its name."
  es: "No hay una capa «{word}» que cambiar, y una nueva necesita `box`. {hint} Para retocar una plantilla de serie, empieza con `extends:` y su nombre."
circular-color:
  en: "The colour “{word}” is defined by itself, or through too many others. Give it a value such as \"#b3312a\"."
  es: "El color «{word}» se define a sí mismo, o a través de demasiados otros. Dale un valor como \"#b3312a\"."
only-expressions:
  en: "A template may hold only expressions in double braces: fields such as card.name, comparisons, `if … else` and the filters {filters:and}. Remove the rest."
  es: "Una plantilla solo admite expresiones entre llaves dobles: campos como card.name, comparaciones, `if … else` y los filtros {filters:and}. Quita lo demás."
bad-expression:
  en: "This expression cannot be worked out ({reason}). Check its spelling and quotes."
  es: "No se puede calcular esta expresión ({reason}). Revisa su escritura y sus comillas."
long-expression:
  en: "This expression has more than {most} characters. Split it."
  es: "Esta expresión tiene más de {most} caracteres. Divídela."
not-text:
  en: "This is a list, not a text. Go through it with `each`."
  es: "Esto es una lista, no un texto. Recórrela con `each`."
not-a-list: {en: "“{word}” is not a list of the data. Name one for `each`, such as card.rules.", es: "«{word}» no es una lista de los datos. Indica una para `each`, como card.rules."}
not-a-table: {en: "“{word}” is not a table. Name one for `table`.", es: "«{word}» no es una tabla. Indica una para `table`."}
nested-each:
  en: "An `each` cannot stand inside another. Move it out."
  es: "Un `each` no puede ir dentro de otro. Sácalo."
block-too-big:
  en: "The block “{word}” is larger than a page. Shorten it, or use a smaller margin."
  es: "El bloque «{word}» es mayor que una página. Acórtalo o usa un margen menor."
