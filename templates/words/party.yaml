# What can be wrong with a party's table, beside what tables.yaml says of any.
no-heading:
  en: "This table has no heading row of a party. Start it with one that names its columns, such as “name, dex, actions, skills”."
  es: "Esta tabla no tiene la cabecera de un grupo. Empiézala por una fila que nombre sus columnas, como «nombre, des, acciones, habilidades»."
not-read:
  en: "This is not read, for it has no heading row of a party, such as “name, dex, actions, skills”. Add one, or rename the file."
  es: "Esto no se lee, porque no tiene la cabecera de un grupo, como «nombre, des, acciones, habilidades». Añádela o cambia el nombre del archivo."
no-rows:
  en: "This table holds no hero. Add a row, or save it again from the sheet that has them."
  es: "Esta tabla no tiene ningún personaje. Añade una fila, o guárdala de nuevo desde la hoja que los tiene."
taken-for-comment:
  en: "The row “{word}” is skipped as a comment. If it is a hero, put an apostrophe before “#”; if not, a space after it."
  es: "La fila «{word}» se salta como comentario. Si es un personaje, pon un apóstrofo antes de «#»; si no, un espacio después."
in-a-file:
  en: "This row is not read, since characters/{word}.yaml comes first. Remove one of the two."
  es: "Esta fila no se lee, porque characters/{word}.yaml va antes. Quita una de las dos cosas."
total:
  en: "The row “{word}” is skipped as a sum of the others. If it is a hero, give them an id in a column “id”."
  es: "La fila «{word}» se salta como suma de las demás. Si es un personaje, dale un id en una columna «id»."
skills-levels:
  en: "“{word}” does not give each skill with its level. Write them as “melee 60, agility 50”, or give each a column."
  es: "«{word}» no da cada habilidad con su nivel. Escríbelas como «agilidad 50, temple 60», o da a cada una su columna."
hand-levels:
  en: "“{word}” does not give each Maneuver with its number of cards. Write them as “attack 2, react 2”, or give each a column."
  es: "«{word}» no da cada Maniobra con su número de cartas. Escríbelas como «atacar 2, reaccionar 2», o da a cada una su columna."
skills-column:
  en: "The column “{column}” is taken for a skill, and “{word}” is no level. Write a whole number, or head the column “note”."
  es: "La columna «{column}» se toma por una habilidad, y «{word}» no es un nivel. Escribe un número entero, o titula la columna «nota»."
hand-column:
  en: "The column “{column}” holds how many of those cards a hero has, and “{word}” is no number. Write one, or leave it blank."
  es: "La columna «{column}» dice cuántas de esas cartas tiene un personaje, y «{word}» no es un número. Escribe uno o déjala en blanco."
which-hero:
  en: "This table holds a whole party. Name one hero, as in “{word}”."
  es: "Esta tabla lleva un grupo entero. Nombra a un personaje, como en «{word}»."
shadowed:
  en: "“{word}” is taken for the game's character, not for the hero in {file}. For that hero, write “{file}#{word}” as the character."
  es: "«{word}» se toma por el personaje del juego, no por el de {file}. Para usar ese, escribe «{file}#{word}» como personaje."
