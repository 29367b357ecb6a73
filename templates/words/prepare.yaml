# `deckgen serve`: the first page, the editors, and checking a log.
check-a-log: {en: Check a log, es: Revisar un registro}
drop-here: {en: Drop a log here, es: Suelta aquí un registro}
drop-text:
  en: A spreadsheet, CSV, text or YAML file, with any scenario or character files that it names. A copy is kept in the campaign's logs.
  es: Una hoja de cálculo o un archivo CSV, de texto o YAML, con los escenarios y personajes que nombre. Se guarda una copia entre los registros de la campaña.
your-logs: {en: The campaign's logs, es: Registros de la campaña}
not-a-log:
  en: "This is not a kind of file that holds a log. Save it as {kinds:or}."
  es: "Este tipo de archivo no sirve para un registro. Guárdalo como {kinds:or}."
foreign-game:
  en: "“{word}” is neither this campaign nor a bundled game, and this page reads no other folder. {hint}"
  es: "«{word}» no es esta campaña ni un juego incluido, y esta página no lee otras carpetas. {hint}"
unreadable: {en: This log cannot be read, es: Este registro no se puede leer}
unreadable-text:
  en: "Mend logs/{name} and reload this page, or drop it in again."
  es: "Corrige logs/{name} y recarga esta página, o vuelve a soltarlo."
the-log: {en: Log, es: Registro}
the-report: {en: Report (PDF), es: Informe (PDF)}
next-fight: {en: "Next fight, with these {$wounds}", es: "Siguiente combate, con estas {$wounds}"}
after: {en: "After {fight}", es: "Después de {fight}"}

# The first page.
way-heroes: {en: "Make or advance a hero, and watch their cards change.", es: Crea o mejora un héroe y mira cómo cambian sus cartas.}
way-fights: {en: "Build a fight, see its odds and print it.", es: "Monta un combate, mira quién ganaría e imprímelo."}
way-play: {en: "Beside real cards, on phones, or against the bots.", es: "Junto a las cartas, en los móviles o contra los bots."}
way-check: {en: Have a log refereed and drawn., es: El árbitro revisa tu registro y lo dibuja.}
your-table: {en: Your table, es: Tu mesa}
language: {en: Language, es: Idioma}
lang-en: English
lang-es: Español
paper: {en: Paper, es: Papel}
paper-letter: {en: US Letter, es: Carta (EE. UU.)}
paper-legal: {en: US Legal, es: Legal (EE. UU.)}
paper-tabloid: {en: Tabloid, es: Tabloide}
usual-dice: {en: The game's own, es: Los del juego}
converts:
  en: A change of dice converts your heroes' skills, and may round them.
  es: Al cambiar de dados se convierten las habilidades de tus héroes, con algún redondeo.
fixed:
  en: This folder has cards, numbers or a party table of its own, so change its game and dice in game.yaml.
  es: Esta carpeta tiene cartas, números o una tabla de héroes propios, así que cambia el juego y los dados en game.yaml.

# Printing.
print: {en: Print, es: Imprimir}
print-text:
  en: The first game is a few sheets that teach two people to play. The kit has every card, board and rule.
  es: La primera partida son unas pocas hojas que enseñan a jugar a dos personas. El juego completo trae todas las cartas, los tableros y las reglas.
print-first-game: {en: The first game, es: La primera partida}
print-kit: {en: The whole kit, es: El juego completo}
print-hero: {en: Cards and playbook, es: Cartas y guía}
print-all: {en: Everything, es: Todo}
print-fight: {en: Only the fight, es: Solo el combate}
print-changed: {en: Only what changed, es: Solo lo que cambió}
printing: {en: Laying out the pages…, es: Componiendo las páginas…}
to-print: {en: "To print:", es: "Para imprimir:"}
to-take-out: {en: "To take out:", es: "Para retirar:"}
nothing-to-print: {en: This game has nothing of that kind to print., es: Este juego no tiene nada así que imprimir.}

# Both editors.
name: {en: Name, es: Nombre}
about: {en: Description, es: Descripción}
emblem: {en: Emblem, es: Emblema}
save: {en: Save, es: Guardar}
saved-in: {en: "Saved in {file}", es: "Guardado en {file}"}
unsaved: {en: Not saved yet, es: Sin guardar}
save-first: {en: Save first., es: Guarda primero.}
start-from: {en: Start from a copy, es: Partir de una copia}
of-the-game: {en: From the game, es: Del juego}
of-the-game-text: {en: "Use them as they are, or start from a copy.", es: Úsalos tal cual o parte de una copia.}
bundled: {en: "This comes with the game. To change it, start from a copy.", es: "Viene con el juego. Para hacer cambios, parte de una copia."}
in-a-table:
  en: This hero is a row of your party's table. Change them there, and reload this page.
  es: Este héroe es una fila de la tabla de tu grupo. Cámbialo allí y recarga esta página.
needs-a-name: {en: Give it a name., es: Ponle un nombre.}
stale:
  en: This file has changed since the form was opened, so the form cannot be saved. Open the page again, and repeat your changes.
  es: Este archivo ha cambiado desde que abriste el formulario, así que no se puede guardar. Abre la página de nuevo y repite tus cambios.
only-by-hand:
  en: The form cannot rewrite this file safely, perhaps because of its tabs or anchors. Change it in a text editor.
  es: El formulario no puede reescribir este archivo sin riesgo, quizá por sus tabuladores o anclas. Cámbialo en un editor de texto.
lost: {en: "deckgen does not answer. Start it again, and try once more.", es: deckgen no responde. Arráncalo de nuevo y vuelve a intentarlo.}

# A hero.
new-hero: {en: New hero, es: Nuevo héroe}
host-skills: {en: As your own game names them, es: Con los nombres de tu propio juego}
other-skill: {en: Add another, es: Añadir otra}
others: {en: "Others, with commas between", es: "Otros, separados por comas"}
cards: {en: Cards, es: Cartas}
playbook: {en: Playbook, es: Guía}
could-learn: {en: Could learn next, es: Podría aprender}

# A fight.
new-fight: {en: New fight, es: Nuevo combate}
nobody-to-fight: {en: "This game has no characters yet. Make one under Heroes.", es: "Este juego aún no tiene personajes. Crea uno en Héroes."}
no-fights:
  en: "This game has only decks. For fights, add “extends: fog-of-war” to its game.yaml."
  es: "Este juego solo tiene mazos. Para combatir, añade «extends: fog-of-war» a su game.yaml."
heroes-id: {en: heroes, es: héroes}
foes: {en: foes, es: rivales}
a-hero: {en: Hero, es: Héroe}
a-foe: {en: Foe, es: Rival}
sides: {en: Sides, es: Bandos}
remove: {en: "Remove {name}", es: "Quitar {name}"}
system-volley: {en: Cards, es: Cartas}
system-slots: {en: Action slots, es: Casillas de Acción}
system-duel: {en: Duel, es: Duelo}
rules-and-dice: {en: Optional rules and dice, es: Reglas opcionales y dados}
rule-defender-wins-ties: {en: Defender wins ties, es: El defensor gana los empates}
rule-free-change: {en: "Free change of {$Intention}", es: "Cambio libre de {$Intention}"}
rule-close-in: {en: Close in, es: Acercarse}
rule-aimed-modifier: {en: Aimed modifier, es: Modificador del objetivo}
rule-link-actions: {en: Link Actions, es: Enlazar Acciones}
rule-link-turns: {en: Link turns, es: Enlazar turnos}
rule-usurp: {en: Usurp, es: Usurpar}
usual-intention: {en: "Their {$goal}, or to be the last one in", es: "Su {$goal}, o ser el último en pie"}
their-own: {en: Their own, es: El suyo}
count: {en: How many, es: Cuántos}
hurt: {en: Hurt, es: Daño previo}
gm: {en: Run by the game master, es: Lo lleva el director}
decisive: {en: "The {$goal} wins the fight", es: "Su {$goal} gana el combate"}
then: {en: Then, es: Después}
goal-work: {en: "Work on {what}", es: "Trabajar en: {what}"}
goal-reach: {en: "Reach {what}", es: "Llegar a: {what}"}
goal-last: {en: "Last to the end of {$Round} {what}", es: "Resistir hasta el final de la {$Round} {what}"}
goal-fell: {en: "Fell {what}", es: "Abatir a {what}"}
goal-capture: {en: "Capture {what}", es: "Capturar a {what}"}
goal-protect: {en: "Protect {what}", es: "Proteger a {what}"}
goal-prevent: {en: "Foil {what}", es: "Frustrar a {what}"}
places-text:
  en: "A bell to ring or a gate to force. If it has {$steps}, working on it can be a {$goal}."
  es: "Una campana que tocar o un portón que forzar. Si tiene {$steps}, alguien puede proponerse trabajar en él."
worked-by: {en: "Worked by (any card, if none is ticked)", es: "Se trabaja con (cualquiera, si no marcas ninguna)"}
odds: {en: See the odds, es: Ver quién ganaría}
odds-text: {en: "Bots play it as the form stands, saved or not.", es: "Los bots lo juegan tal como está, guardado o no."}
simulating: {en: The bots are playing. This can take a minute…, es: Los bots están jugando. Puede tardar un minuto…}
suggest: {en: Suggest changes, es: Sugerir cambios}
