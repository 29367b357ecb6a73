# What is wrong with an input: the cause, then the remedy.
error: {en: error, es: error}
warning: {en: warning, es: aviso}
count:
  en: "{n} {n:problem|problems} to mend."
  es: "{n} {n:problema|problemas} por corregir."
did-you-mean: {en: "Did you mean “{word}”?", es: "¿Querías decir «{word}»?"}
choose-from: {en: "Use one of: {words}.", es: "Elige entre: {words}."}
choose-from-many: {en: "Use one of: {words}…", es: "Elige entre: {words}…"}
none-defined: {en: "There is none yet: add it first.", es: "Aún no hay nada entre lo que elegir: añádelo antes."}

# Files
no-such-file: {en: "There is no such file. Check its name and folder.", es: "Ese archivo no existe. Revisa el nombre y la carpeta."}
not-a-file: {en: "This is not an ordinary file. Name a file.", es: "Esto no es un archivo normal. Indica un archivo."}
not-a-folder:
  en: "A folder is needed here, and a file is in the way. Move it, or choose another place."
  es: "Aquí hace falta una carpeta, y hay un archivo en su lugar. Muévelo o elige otro sitio."
cannot-read:
  en: "This cannot be read ({reason}). Check its permissions."
  es: "No se puede leer ({reason}). Revisa sus permisos."
cannot-write:
  en: "Cannot write here ({reason}). Close any program that has the file open, or choose another place."
  es: "No se puede escribir aquí ({reason}). Cierra el programa que tenga abierto el archivo o elige otro sitio."
file-too-big:
  en: "The file is larger than {most} MB. Make it smaller."
  es: "El archivo ocupa más de {most} MB. Redúcelo."
file-not-found: {en: "There is no file “{name}”. {hint}", es: "No existe el archivo «{name}». {hint}"}
add-the-file:
  en: "Copy it into the game's folder, and give its path from there."
  es: "Cópialo a la carpeta del juego e indica su ruta desde ahí."
name-the-file: {en: "To read a file, give its whole name: {word}.", es: "Para leer un archivo, indica su nombre completo: {word}."}
outside-folder:
  en: "“{name}” leads outside the folder “{folder}”, and nothing outside is read. Copy the file into that folder."
  es: "«{name}» lleva fuera de la carpeta «{folder}», y no se lee nada de fuera. Copia el archivo a esa carpeta."
two-files:
  en: "{other} is here too, and only one can be read. Keep one of them."
  es: "También existe {other}, y solo se puede leer uno. Deja uno de los dos."
missing-file:
  en: "A game needs this file. Add it, or start from `deckgen init`."
  es: "Un juego necesita este archivo. Añádelo o parte de `deckgen init`."
stray-file:
  en: "This is not read. Should it be named {word}?"
  es: "Esto no se lee. ¿Debería llamarse {word}?"
stray-content:
  en: "This is not read. If the game should use it, put what it holds in {word}."
  es: "Esto no se lee. Si el juego debe usarlo, pasa su contenido a {word}."
not-utf8:
  en: "This file is not UTF-8, so it was read as Windows-1252, which gives “{word}”. To be sure of its accents, save it as UTF-8."
  es: "Este archivo no es UTF-8 y se ha leído como Windows-1252, que da «{word}». Para asegurar los acentos, guárdalo como UTF-8."
unused-topic:
  en: "This file is not used. If it is meant to reword deckgen's phrases, mend it; otherwise rename it. {fault}"
  es: "Este archivo no se usa. Si es para cambiar frases de deckgen, corrígelo; si no, cámbiale el nombre. {fault}"
outdated-phrase:
  en: "deckgen no longer says “{word}” this way, so yours is not used. See its templates/words/{file} for the phrase to reword."
  es: "deckgen ya no dice «{word}» así, y la tuya no se usa. Busca en su templates/words/{file} la frase que quieres cambiar."
stray-name:
  en: "Nothing uses “{word}”. Did you mean “{near}”?"
  es: "Nada usa «{word}». ¿Querías decir «{near}»?"
replaces-template:
  en: "This file replaces the whole stock template. To add to it, begin with “extends: {word}”; if you mean it, with “extends: null”."
  es: "Este archivo sustituye toda la plantilla de serie. Para ampliarla, empieza con «extends: {word}»; si es lo que quieres, con «extends: null»."
no-game-file:
  en: "This is not a folder with a game.yaml. Name a game's folder, or start one with `deckgen init`."
  es: "Esto no es una carpeta con un game.yaml. Indica la de un juego o crea uno con `deckgen init`."
no-such-game:
  en: "There is no such folder or bundled game. {hint}"
  es: "No existe esa carpeta ni un juego incluido con ese nombre. {hint}"
newer-edition:
  en: "This game asks for edition {found} of the game that it extends, whose newest here is {known}. Change `edition`, or upgrade deckgen."
  es: "Este juego pide la edición {found} del juego que amplía, y aquí la última es la {known}. Cambia `edition` o actualiza deckgen."
needs-format:
  en: "This is not read, for the game is of format 1. To have it read, write `format: 2` in game.yaml; otherwise rename it."
  es: "Esto no se lee, porque el juego es del formato 1. Para que se lea, escribe `format: 2` en game.yaml; si no, cámbiale el nombre."
first-look:
  en: "This game has templates of its own and names no format, so it is printed in the look of format 1. Write `format: 2` here for today’s look, or `format: 1` to keep that one."
  es: "Este juego tiene plantillas propias y no indica su formato, así que se imprime con el aspecto del formato 1. Escribe aquí `format: 2` para el aspecto actual, o `format: 1` para conservar aquel."
newer-format:
  en: "This game has format {found}, and this deckgen reads up to {known}. Upgrade deckgen."
  es: "Este juego tiene el formato {found} y este deckgen lee hasta el {known}. Actualiza deckgen."

# YAML
not-text:
  en: "This line holds a control character. Remove it, and save the file as plain text (UTF-8)."
  es: "Esta línea tiene un carácter de control. Quítalo y guarda el archivo como texto plano (UTF-8)."
yaml-syntax:
  en: "This is not valid YAML ({reason}). Check the indentation and brackets, and put quotes around text that holds “: ” or starts with a sign."
  es: "Esto no es YAML válido ({reason}). Revisa la sangría y los corchetes, y pon entre comillas el texto que lleve «: » o empiece por un signo."
yaml-tab:
  en: "This line is indented with a tab, and others with spaces. Use spaces."
  es: "Esta línea está sangrada con un tabulador, y otras con espacios. Usa espacios."
yaml-tag:
  en: "YAML tags are not read. Remove the tag, or put quotes around text that starts with “!”."
  es: "Las etiquetas de YAML no se leen. Quítala, o pon entre comillas el texto que empiece por «!»."
yaml-key:
  en: "A key must be a plain word. Put quotes around text that starts with a brace or a bracket."
  es: "Una clave debe ser una palabra. Pon entre comillas el texto que empiece por una llave o un corchete."
second-document:
  en: "A second document starts here. Remove the “---” line."
  es: "Aquí empieza un segundo documento. Quita la línea «---»."
cut-at-hash:
  en: "YAML takes “{word}” for a comment, and drops it. Put quotes around the whole text; or, if it is a comment, two spaces before “#”."
  es: "YAML toma «{word}» por un comentario y lo descarta. Pon todo el texto entre comillas o, si es un comentario, dos espacios antes de «#»."
too-many-values:
  en: "This file has more than {most} lines and commas. Split it."
  es: "Este archivo tiene más de {most} líneas y comas. Divídelo."
too-deep:
  en: "This is nested more than {most} levels deep. Flatten it."
  es: "Esto está anidado a más de {most} niveles. Simplifícalo."
unknown-alias:
  en: "“*{word}” names no finished anchor. Put quotes around text that starts with “*”."
  es: "«*{word}» no nombra ningún ancla completa. Pon entre comillas el texto que empiece por «*»."
alias-bomb:
  en: "The aliases of this file nest too deep or repeat more than {most} values. Use fewer."
  es: "Los alias de este archivo se anidan demasiado o repiten más de {most} valores. Usa menos."
duplicate-key:
  en: "“{word}” is already given on line {line}. Keep one of them, or rename this one."
  es: "«{word}» ya aparece en la línea {line}. Deja solo uno o cambia este nombre."
duplicate-id:
  en: "“{word}” reads the same as the id at {place}. Give it another id."
  es: "«{word}» se lee igual que el id de {place}. Dale otro id."
same-key-twice:
  en: "Two of these mean the same: {words}. Keep one."
  es: "Dos de estas claves significan lo mismo: {words}. Deja una."

# Keys and values
unknown-key: {en: "Unknown key “{word}”. {hint}", es: "Clave desconocida «{word}». {hint}"}
belongs-in: {en: "“{word}” does not go in game.yaml. Move what it holds to {file}.", es: "«{word}» no va en game.yaml. Lleva su contenido a {file}."}
belongs-under-print:
  en: "“{word}” is a print option. Put it under “print:”."
  es: "«{word}» es una opción de impresión. Ponla bajo «print:»."
stray-words:
  en: "“{word}” is not a key. If it belongs to a text with a comma, put quotes around that text."
  es: "«{word}» no es una clave. Si es parte de un texto con coma, pon ese texto entre comillas."
missing-key: {en: "“{word}” is missing. Add it.", es: "Falta «{word}». Añádelo."}
unknown-word: {en: "Unknown {kind} “{word}”. {hint}", es: "No se conoce «{word}» como {kind}. {hint}"}
icon-outside-game:
  en: "{file} is beside this file, and only the icons/ folder of a game is printed. Move the picture there, or write `art: {file}` in place of the icon."
  es: "{file} está junto a este archivo, y solo se imprime la carpeta icons/ de un juego. Lleva allí la imagen, o escribe `art: {file}` en lugar del icono."
unknown-icon:
  en: "There is no Material Design or RPG Awesome icon “{word}”. {hint}"
  es: "No hay ningún icono de Material Design ni de RPG Awesome llamado «{word}». {hint}"
unknown-language: {en: "“{word}” is not a language of deckgen. {hint}", es: "«{word}» no es un idioma de deckgen. {hint}"}
language-codes:
  en: "Write en, es, or the two-letter code of another, such as fr, ja or pt-br."
  es: "Escribe en, es o el código de dos letras de otro, como fr, ja o pt-br."
unknown-blank: {en: "This phrase has no blank “{word}”. {hint}", es: "Esta frase no tiene el hueco «{word}». {hint}"}
comma-in-text:
  en: "A comma or a brace splits this text. Put quotes around it."
  es: "Una coma o una llave parte este texto. Ponlo entre comillas."
text-too-long:
  en: "This text has more than {most} characters. Shorten it."
  es: "Este texto tiene más de {most} caracteres. Acórtalo."
bad-id:
  en: "“{word}” cannot be an id. Use up to {most} letters, digits and hyphens; the printed name may hold anything."
  es: "«{word}» no sirve como id. Usa hasta {most} letras, cifras y guiones; el nombre impreso puede llevar cualquier cosa."
reserved-id: {en: "“{word}” is a reserved word. Choose another id.", es: "«{word}» es una palabra reservada. Elige otro id."}
need-scalar:
  en: "One value is expected here, not a list, a map or a blank. Write one word or number."
  es: "Aquí va un solo valor, no una lista, un mapa ni un hueco. Escribe una palabra o un número."
need-text:
  en: "A text is expected here, not a list. Put quotes around text that starts with “[” or “-”."
  es: "Aquí va un texto, no una lista. Pon entre comillas el texto que empiece por «[» o «-»."
need-map:
  en: "Keys and values are expected here. Write “key: value” lines, with a space after each colon."
  es: "Aquí van claves y valores. Escribe líneas «clave: valor», con un espacio tras los dos puntos."
need-list: {en: "A list is expected here. Write [one, another].", es: "Aquí va una lista. Escribe [uno, otro]."}
need-whole:
  en: "“{word}” will not do here. Write a whole number from {least} to {most}."
  es: "«{word}» no sirve aquí. Escribe un número entero de {least} a {most}."
need-flag: {en: "“{word}” will not do here. Write true or false.", es: "«{word}» no sirve aquí. Escribe true o false."}
need-color:
  en: "“{word}” is not a colour. Write it like \"#b3312a\", in quotes."
  es: "«{word}» no es un color. Escríbelo como \"#b3312a\", entre comillas."
need-length:
  en: "“{word}” is not a length. Write it like 3mm, 0.125in or 9pt."
  es: "«{word}» no es una longitud. Escríbela como 3mm, 0.125in o 9pt."
length-out-of-range:
  en: "“{word}” is out of range. Keep it between {least} and {most} mm."
  es: "«{word}» se sale de lo permitido. Debe estar entre {least} y {most} mm."
need-paper:
  en: "“{word}” is not a paper size, or a width and height such as 200x300. {hint}"
  es: "«{word}» no es un tamaño de papel, ni un ancho y alto como 200x300. {hint}"
need-card-size:
  en: "“{word}” is neither a card size nor width by height, like 63x88mm. {hint}"
  es: "«{word}» no es un tamaño de carta ni ancho por alto, como 63x88mm. {hint}"
need-offset:
  en: "“{word}” is not an offset. Write two lengths, rightward and upward, like 1.5,-0.5."
  es: "«{word}» no es un desplazamiento. Escribe dos longitudes, a la derecha y hacia arriba, como 1.5,-0.5."
need-wounds:
  en: "These wounds cannot be read. Write one number, or three for success, special and critical, like 1/2/3."
  es: "No se entienden estas heridas. Escribe un número, o tres para éxito, especial y crítico, como 1/2/3."
need-range:
  en: "This range cannot be read. Write the nearest and the farthest zone, like [0, 1]."
  es: "No se entiende este rango. Escribe la zona más cercana y la más lejana, como [0, 1]."
need-bonus:
  en: "“{word}” will not do here. Write a whole number, boon or bane."
  es: "«{word}» no sirve aquí. Escribe un número entero, ventaja o desventaja."
all-sure:
  en: "On {dice}, every chance of {name}'s is 100 %, or as near as the dice allow. Write skills from {least} to {most}, where {ordinary} is ordinary, or name the dice that these were written for."
  es: "Con {dice}, todas las probabilidades de {name} son del 100 %, o lo más que permiten los dados. Escribe habilidades de {least} a {most}, donde {ordinary} es lo corriente, o indica los dados para los que se escribieron."
all-hopeless:
  en: "On {dice}, every chance of {name}'s is hopeless. Write skills from {least} to {most}, where {ordinary} is ordinary, or name the dice that these were written for."
  es: "Con {dice}, {name} casi no puede acertar ninguna tirada. Escribe habilidades de {least} a {most}, donde {ordinary} es lo corriente, o indica los dados para los que se escribieron."
bundled-unsuited:
  en: "On {dice}, the bundled characters' chances are all 100 %, or all hopeless. Name dice that they are converted to, such as d20, or give them skills of your own."
  es: "Con {dice}, las probabilidades de los personajes incluidos son todas del 100 %, o todas ínfimas. Indica unos dados a los que se conviertan, como d20, o dales tus propias habilidades."
one-grade:
  en: "The dice {dice} have one grade of success, so {word} always deals {n}. Write one number, or name dice with more grades."
  es: "Los dados {dice} tienen un solo grado de éxito, así que {word} siempre causa {n}. Escribe un solo número, o indica unos dados con más grados."
no-boons:
  en: "The dice {dice} have no boon or bane, so this counts as {amount}. Write a number in its place."
  es: "Los dados {dice} no tienen ventaja ni desventaja, así que esto cuenta como {amount}. Escribe un número en su lugar."
no-difficulty:
  en: "The dice {dice} have no Difficulty, so the target's “{word}” changes nothing. Remove it, or name dice that have one, such as d20."
  es: "Los dados {dice} no tienen Dificultad, así que «{word}» del objetivo no cambia nada. Quítalo, o indica unos dados que la tengan, como d20."
nobodys-number:
  en: "No character has the skill “{word}”, so the Difficulty is the usual one. Write a number, give it to a character, or name it under `terms` in game.yaml."
  es: "Ningún personaje tiene la habilidad «{word}», así que la Dificultad es la habitual. Escribe un número, dásela a un personaje o nómbrala en `terms` de game.yaml."
other-game:
  en: "“{word}” is taken for another game, so it changes nothing here. Did you mean “{near}”?"
  es: "«{word}» se toma por otro juego, así que aquí no cambia nada. ¿Querías decir «{near}»?"
need-move:
  en: "“{word}” is not a move. Write a number of zones, or mirror."
  es: "«{word}» no es un movimiento. Escribe un número de zonas, o mirror."
too-few: {en: "“{word}” needs at least {least}. Add more.", es: "«{word}» necesita al menos {least}. Añade más."}
too-many: {en: "“{word}” may hold at most {most}. Remove some.", es: "«{word}» admite {most} como mucho. Quita los que sobren."}
too-long: {en: "This has more than {most} items. Remove some.", es: "Esto tiene más de {most} elementos. Quita los que sobren."}

# The game as a whole
too-many-traits:
  en: "The Tactics ask for more than {most} different skills, kinds of training and pieces of gear. Use fewer."
  es: "Las Tácticas piden más de {most} habilidades, entrenamientos y objetos distintos. Usa menos."
nothing-to-remove:
  en: "“{word}” is empty, and the extended game has no such entry to remove. {hint}"
  es: "«{word}» está vacío, y el juego extendido no tiene esa entrada que quitar. {hint}"
same-tactic-name:
  en: "The Tactic {other} is also called “{word}”, and a log that says so will mean that one. Rename one of them."
  es: "La Táctica {other} también se llama «{word}», y un registro que lo diga se referirá a esa. Cambia un nombre."
needs-target:
  en: "{name} needs an opponent as its target, but {maneuver} cannot aim. Change that Maneuver's `aim`, or this Tactic."
  es: "{name} necesita un rival como objetivo, pero {maneuver} no puede apuntar. Cambia el `aim` de esa Maniobra o esta Táctica."
circular-extends:
  en: "Extending “{word}” goes round in a circle. Remove one `extends`."
  es: "Extender «{word}» forma un círculo. Quita un `extends`."
long-extends:
  en: "This chain of `extends` is more than {most} long. Shorten it."
  es: "Esta cadena de `extends` tiene más de {most} eslabones. Acórtala."
extends-outside:
  en: "“{word}” lies outside this game's folder, and nothing outside is read. Move that game into this folder, or extend a bundled one: {games}."
  es: "«{word}» queda fuera de la carpeta de este juego, y no se lee nada de fuera. Mueve ese juego a esta carpeta o extiende uno incluido: {games}."
pair: {en: "{one}–{other}", es: "{one}–{other}"}
missing-pair:
  en: "The matrix lacks {pairs:and}. Under “{one}:” add a line like “{other}: parallel”."
  es: "A la matriz le {pairs:falta|faltan} {pairs:and}. Bajo «{one}:» añade una línea como «{other}: parallel»."
contradictory-pair:
  en: "The pair {one}–{other} is given differently on line {line}. Give each pair once."
  es: "La pareja {one}–{other} aparece distinta en la línea {line}. Da cada pareja una sola vez."
not-in-pair:
  en: "“{word}” is not a Maneuver of this cell. Use {pair:or}."
  es: "«{word}» no es una Maniobra de esta celda. Usa {pair:or}."
foreign-basic:
  en: "“{word}” is a Tactic of {owner}. Name one of {maneuver}."
  es: "«{word}» es una Táctica de {owner}. Indica una de {maneuver}."
in-no-hand:
  en: "{name} is in no hand, so its card is not printed. Add “{word}: 1” to `hand`, in game.yaml or a character's file."
  es: "{name} no está en ninguna mano, así que su carta no se imprime. Añade «{word}: 1» a `hand`, en game.yaml o en un personaje."
small-hand:
  en: "This hand has {held} {held:card|cards}, and a Volley takes {volley}. Add cards."
  es: "Esta mano tiene {held} {held:carta|cartas} y una Volea lleva {volley}. Añade cartas."
misspelt-trait:
  en: "Unknown {kind} “{word}”. Did you mean “{near}”? If it is meant, name it under `terms` in game.yaml; a skill that stands for one of the game's goes under `skills` there."
  es: "No se conoce «{word}» como {kind}. ¿Querías decir «{near}»? Si es correcto, nómbralo en `terms` de game.yaml; una habilidad que equivale a una del juego va allí en `skills`."
unused-trait:
  en: "No Tactic uses the {kind} “{word}”; they use {used}. If it is meant, name it under `terms` in game.yaml; a skill that stands for one of the game's goes under `skills` there."
  es: "Ninguna Táctica usa «{word}» como {kind}; usan {used}. Si es correcto, nómbralo en `terms` de game.yaml; una habilidad que equivale a una del juego va allí en `skills`."
other-traits:
  en: "No Tactic uses {words:or} as {kind}, so {words:it changes|they change} no card. The Tactics use: {used}."
  es: "Ninguna Táctica usa {words:or} como {kind}, así que no {words:cambia|cambian} ninguna carta. Las Tácticas usan: {used}."
one-item:
  en: "“{word}” is read as one item, which no Tactic needs. Put commas between items; if it is one, name it under `terms` in game.yaml."
  es: "«{word}» se lee como un solo objeto, que ninguna Táctica pide. Separa los objetos con comas; si es uno solo, nómbralo en `terms` de game.yaml."
fast-human:
  en: "{name} is human, and a human has at most {most} Actions. Lower `actions`, or set another `kind`."
  es: "{name} es humano, y un humano tiene {most} Acciones como mucho. Baja `actions` o pon otro `kind`."
idle-maneuver:
  en: "{name} holds {maneuver} but has no Tactic for it. Add one under `learned`, or take it out of the hand."
  es: "{name} tiene {maneuver} en la mano, pero ninguna Táctica para usarla. Añade una en `learned` o quítala de la mano."
same-name:
  en: "Two of the cast are called “{word}”. Give each a `name` of their own."
  es: "Hay dos «{word}» en el reparto. Da a cada uno su propio `name`."
unknown-side: {en: "“{word}” is not among the `sides`. {hint}", es: "«{word}» no está en `sides`. {hint}"}
no-such-zone:
  en: "There is no zone {zone}. Use 1 to {most}, or add to `zones`."
  es: "No existe la zona {zone}. Usa de 1 a {most} o amplía `zones`."
role-needs:
  en: "{name} has no `{word}`, which {system} needs. Add it to the character's file."
  es: "{name} no tiene `{word}`, que hace falta en {system}. Añádelo a su archivo de personaje."
rule-of-other-system:
  en: "“{word}” is not a rule of {system}. Remove it, or change `system`."
  es: "«{word}» no es una regla de {system}. Quítala o cambia `system`."
system-not-in-game:
  en: "This game's `systems` lacks {system}. Add it in game.yaml, or change `system`."
  es: "En `systems` de este juego falta {system}. Añádelo en game.yaml o cambia `system`."
