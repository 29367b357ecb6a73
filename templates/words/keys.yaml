# What an editor shows for each key of a game's files: `Record-key`, else the plain `key`.
name: {en: The printed name., es: El nombre que se imprime.}
edition:
  en: The edition of the bundled game that it extends, as it was written for it.
  es: La edición del juego incluido que amplía, para la que se escribió.
text:
  en: "A line or two of prose, without numbers. It may hold **bold** and *italic*."
  es: "Una o dos líneas de texto, sin números. Admite **negrita** y *cursiva*."
icon: {en: "A Material Design Icons name, such as shield-half-full, or an RPG Awesome one, such as ra-broadsword.", es: "Un nombre de Material Design Icons, como shield-half-full, o de RPG Awesome, como ra-broadsword."}
art: {en: "A PNG, JPEG, WebP or SVG file in the game's folder.", es: "Un archivo PNG, JPEG, WebP o SVG de la carpeta del juego."}
fit: {en: "Whether the art covers its box, or is contained in it whole.", es: "Si la imagen cubre su caja (cover) o cabe entera en ella (contain)."}
focus: {en: "The point of the art to keep in view: top, bottom left, 30% 20%.", es: "El punto de la imagen que debe verse: arriba, abajo izquierda, 30% 20%."}
color: {en: 'A colour, such as "#b3312a".', es: 'Un color, como "#b3312a".'}
hand: {en: How many cards of each Maneuver the hand holds., es: Cuántas cartas de cada Maniobra tiene la mano.}
rules: {en: The optional rules in play., es: Las reglas opcionales que se usan.}

Settings-format:
  en: The format that the game is written in. A new game should say 2.
  es: El formato en que está escrito el juego. Un juego nuevo debe indicar 2.
Settings-extends:
  en: A bundled game, or one in a subfolder, that this one changes.
  es: Un juego incluido, o uno de una subcarpeta, que este modifica.
credits: {en: Whom the rulebook credits., es: Los créditos del reglamento.}
lang: {en: The language used when --lang is not given., es: El idioma que se usa si no se indica --lang.}
systems: {en: The systems whose sheets are printed., es: Los sistemas cuyas hojas se imprimen.}
volley: {en: Cards that each player lays in a Round., es: Cartas que pone cada jugador en una Ronda.}
seconds_per_card: {en: The time allowed for laying each card., es: El tiempo para poner cada carta.}
dice: {en: The host game's dice., es: Los dados del juego anfitrión.}
die: {en: The die of roll-high., es: El dado de roll-high.}
difficulty: {en: "The number to reach, on dice that have a Difficulty.", es: "El número que hay que alcanzar, con dados que tienen Dificultad."}
Settings-wounds:
  en: The wounds that put a fighter out; off leaves all harm to the host game.
  es: Las heridas que dejan fuera a un combatiente; con off, el daño es cosa del juego anfitrión.
Settings-power: {en: The power of a character whose file gives none., es: El poder de un personaje cuyo archivo no lo indica.}
squad_bonus:
  en: What a squad adds to its roll for each member beyond the first.
  es: Lo que suma un grupo a su tirada por cada miembro después del primero.
players: {en: How many standard hands are printed., es: Cuántas manos estándar se imprimen.}
OwnCard-id: {en: "By default, made from its name.", es: "Por defecto, sale de su nombre."}
OwnCard-count: {en: How many copies are printed., es: Cuántas copias se imprimen.}
OwnCard-back: {en: "Its own back: a picture, or the name of a card template.", es: "Su propio dorso: una imagen o el nombre de una plantilla de carta."}
tactic_columns: {en: "Your own extra keys or columns on Tactics, which their template can show.", es: "Tus propias claves o columnas de las Tácticas, que su plantilla puede mostrar."}
blank_intentions: {en: How many blank Intention cards are printed., es: Cuántas cartas de Intención en blanco se imprimen.}
nothing:
  en: The card for doing nothing; without this key, none is printed.
  es: La carta de no hacer nada; sin esta clave, no se imprime.
Settings-skills:
  en: "For each of this game's skills, the host game's that stand for it. A hero rolls their best."
  es: "Para cada habilidad de este juego, las del juego anfitrión que valen por ella. Se tira con la mejor."
tasks: {en: "Deeds that take several Actions, and how many.", es: "Actos que cuestan varias Acciones, y cuántas."}
tokens: {en: "The tokens that cards hand out, by id.", es: "Las fichas que reparten las cartas, por id."}
terms:
  en: What to print for a skill, training, gear or one of the engine's own words.
  es: Cómo se imprime una habilidad, un entrenamiento, el equipo o una palabra del motor.
first_game: {en: The scenario of first-game.pdf., es: El escenario de first-game.pdf.}
print: {en: Defaults for the print options., es: Los valores por defecto de las opciones de impresión.}

paper: {en: "The paper size: a name, or such as 200x300.", es: "El tamaño del papel: un nombre, o algo como 200x300."}
card_thickness: {en: "Of one card, which sizes a box.", es: "El grosor de una carta, que da la medida de una caja."}
card_size:
  en: poker, tcg, bridge, tarot, mini, euro, or a size such as 60x90mm.
  es: poker, tcg, bridge, tarot, mini, euro o una medida como 60x90mm.
bleed: {en: "Ink beyond the cut, such as 3mm.", es: "El sangrado más allá del corte, como 3mm."}
margin: {en: The edge of the paper that stays blank., es: El borde del papel que queda en blanco.}
backs: {en: How card backs are printed., es: Cómo se imprimen los dorsos.}
flip: {en: The edge on which the printer turns the sheet., es: El borde por el que la impresora voltea la hoja.}
back_offset:
  en: The shift of the backs, as read off the calibration page.
  es: El desplazamiento de los dorsos, según la página de calibración.
ink: {en: Full colour or little ink., es: A todo color o con poca tinta.}

"on":
  en: The Maneuvers whose next roll spends the token; any, if left out.
  es: Las Maniobras cuya siguiente tirada gasta la ficha; si falta, cualquiera.
Token-modifier: {en: "Added to the roll; or boon, or bane.", es: "Se suma a la tirada; o bien boon (ventaja) o bane (desventaja)."}
Token-wounds: {en: Added to the wounds that the roll deals., es: Se suma a las heridas que causa la tirada.}
max: {en: The most that a fighter can hold., es: Cuántas puede tener un combatiente como máximo.}

aim: {en: Whether the card points at a target., es: Si la carta señala a un objetivo.}
basic: {en: The Tactic played when none is chosen., es: La Táctica que se juega si no se elige otra.}
allows: {en: The talk in character that the card permits., es: Lo que la carta permite decir al personaje.}

maneuver: {en: The Maneuver that it belongs to., es: La Maniobra a la que pertenece.}
advantage: {en: "Why to pick it, without numbers.", es: "Por qué elegirla, sin números."}
drawback: {en: "Why not to, without numbers.", es: "Por qué no elegirla, sin números."}
skill: {en: The skill that is rolled., es: La habilidad con la que se tira.}
modifier: {en: Added to the skill., es: Se suma a la habilidad.}
Tactic-difficulty:
  en: "The number to reach, or the target's skill that is that number, such as armour-class."
  es: "El número que hay que alcanzar, o la habilidad del objetivo que lo da, como clase-de-armadura."
automatic: {en: It needs a roll only when Opposed., es: Solo pide tirada con Efecto Opuesto.}
against: {en: The opponent must show one of these Maneuvers., es: El rival debe mostrar una de estas Maniobras.}
range: {en: "The least and most zones to the target, such as [0, 1].", es: "Las zonas mínimas y máximas hasta el objetivo, como [0, 1]."}
Tactic-wounds:
  en: "Dealt to the target: one number; success/special/critical, such as 1/2/3; dice, such as 1d8+3; or margin."
  es: "Las sufre el objetivo: un número; éxito/especial/crítico, como 1/2/3; dados, como 1d8+3; o margin (margen)."
heals:
  en: "Wounds taken off an ally target, else off its player. Written like wounds."
  es: "Heridas que cura a un objetivo aliado o, si no, a quien la juega. Se escribe como wounds."
target: {en: "With ally, it needs an ally or its own player as its target.", es: "Con ally, su objetivo debe ser un aliado o quien la juega."}
pierces: {en: The armour that it ignores., es: La armadura que ignora.}
area: {en: Its wounds and tokens fall on every opponent in the target's zone., es: Sus heridas y fichas alcanzan a todos los rivales de la zona del objetivo.}
cost: {en: "The power that it spends, whether or not it works.", es: "El poder que gasta, se logre o no."}
Intention-goal: {en: "Its usual goal, as kinds of condition, such as [work, reach].", es: "Su meta habitual, como tipos de condición; por ejemplo, [work, reach]."}
move: {en: "Zones that its player may move, or mirror.", es: "Zonas que puede moverse quien la juega, o mirror."}
gain: {en: Tokens that its player takes., es: Fichas que recibe quien la juega.}
give: {en: Tokens that the opponent takes., es: Fichas que recibe el rival.}
clear: {en: Tokens that its player discards., es: Fichas que descarta quien la juega.}
requires: {en: What a character needs to have it in his library., es: Lo que necesita un personaje para tenerla en su biblioteca.}
Requirements-skills: {en: The least level of each skill., es: El nivel mínimo de cada habilidad.}
Requirements-power: {en: The least power that they start a fight with., es: El poder mínimo con el que empieza un combate.}
training: {en: "Kinds of training, by id.", es: "Entrenamientos, por id."}
gear: {en: "Pieces of gear, by id.", es: "Piezas de equipo, por id."}

effect: {en: How the two cards meet., es: Cómo se cruzan las dos cartas.}
Cell-modifier: {en: "By Maneuver: added to its roll; or boon, or bane.", es: "Por Maniobra: se suma a su tirada; o bien boon o bane."}
Cell-wounds: {en: "By Maneuver: the wounds that it takes.", es: "Por Maniobra: las heridas que sufre."}

Character-extends: {en: The character that this one changes., es: El personaje que este modifica.}
games: {en: "By game: what differs there.", es: "Por juego: lo que cambia en él."}
Profile-wounds: {en: "Their wound limit in that game.", es: "Su límite de heridas en ese juego."}
kind: {en: "human, or any other kind of being.", es: "human o cualquier otra clase de ser."}
dex: {en: "DEX, which orders a slot or a duel.", es: "La DES, que ordena una casilla o un duelo."}
actions: {en: Actions a turn., es: Acciones por turno.}
Character-wounds: {en: "His wound limit, if not the game's.", es: "Su límite de heridas, si no es el del juego."}
armour: {en: Taken off the wounds that each Tactic deals them., es: Se resta de las heridas que le causa cada Táctica.}
power: {en: What they can spend on Tactics with a cost in one fight., es: Lo que puede gastar en Tácticas con coste durante un combate.}
skills: {en: The level of each skill., es: El nivel de cada habilidad.}
learned: {en: Tactics that he has whatever they require., es: Tácticas que tiene aunque no cumpla sus requisitos.}
barred: {en: Tactics that he never has., es: Tácticas que nunca tiene.}

system: {en: The system that it is played with., es: El sistema con el que se juega.}
order: {en: The order of the slots., es: El orden de las casillas.}
sides: {en: "The name of each side, by id.", es: "El nombre de cada bando, por id."}
zones: {en: "The names of the zones, numbered from 1.", es: "Los nombres de las zonas, numeradas desde 1."}
places: {en: "Things that a card may point at, by id.", es: "Cosas a las que puede señalar una carta, por id."}
cast: {en: The fighters., es: Los combatientes.}
character: {en: A character's id., es: El id de un personaje.}
count: {en: More than one makes a squad., es: Con más de uno se forma un grupo.}
side: {en: "His side; without one, he is his own.", es: "Su bando; si falta, va por libre."}
intention: {en: "His Final Intention, in words.", es: "Su Intención Final, en palabras."}
zone: {en: The zone where he starts., es: La zona en la que empieza.}
gm: {en: "Run by the game master, without cards.", es: "Lo lleva el director de juego, sin cartas."}
Role-goal:
  en: "What achieves their Intention: work, reach, last, fell, capture, protect or prevent, or a list of those in order."
  es: "Lo que logra su Intención: work, reach, last, fell, capture, protect o prevent, o una lista de ellas en orden."
decisive: {en: Achieving the goal wins the fight., es: Lograr la meta gana el combate.}
hurt: {en: The wounds that they start with., es: Las heridas con las que empieza.}
Role-hand: {en: "How many cards they keep of a Maneuver, if fewer than their own.", es: "Cuántas cartas conserva de una Maniobra, si son menos que las suyas."}
Place-zone: {en: The zone from which it is worked., es: La zona desde la que se trabaja en él.}
steps: {en: The steps that a side must mark to finish it., es: Los pasos que debe marcar un bando para terminarlo.}
by: {en: "The Maneuvers that can work on it; any, if left out.", es: "Las Maniobras con las que se puede trabajar en él; si falta, cualquiera."}
