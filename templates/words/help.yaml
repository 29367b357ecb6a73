# What `--help` says. COMMAND describes a command, and its first line stands in the list of commands; a paragraph
# of several lines is shown as typed. An option is COMMAND-OPTION, or option-OPTION where commands share it.
usage: {en: Usage, es: Uso}
usage-options: {en: "[OPTIONS]", es: "[OPCIONES]"}
usage-command: {en: "COMMAND [ARGS]...", es: "ORDEN [ARGUMENTOS]..."}
arguments: {en: Arguments, es: Argumentos}
options: {en: Options, es: Opciones}
commands: {en: Commands, es: Órdenes}
placeholder-cards: {en: CARDS, es: CARTAS}
placeholder-character: {en: CHARACTER, es: PERSONAJE}
placeholder-dir: {en: DIR, es: CARPETA}
placeholder-fighter: {en: FIGHTER, es: LUCHADOR}
placeholder-file: {en: FILE, es: ARCHIVO}
placeholder-length: {en: LENGTH, es: MEDIDA}
placeholder-log: {en: LOG, es: REGISTRO}
placeholder-manifest: {en: MANIFEST, es: MANIFIESTO}
placeholder-name: {en: NAME, es: NOMBRE}
placeholder-part: {en: PART, es: PARTE}
placeholder-rule: {en: RULE, es: REGLA}

option-help: {en: Show this message and exit., es: Muestra esta ayuda.}
option-game:
  en: "A bundled game or a folder. Default: this folder if it holds a game.yaml, else fog-of-war."
  es: "Un juego incluido o una carpeta. Por defecto: esta carpeta si tiene un game.yaml; si no, fog-of-war."
option-lang:
  en: "Default: the game's `lang`, else en."
  es: "Por defecto: el `lang` del juego; si no lo tiene, en."
option-format: {en: "json is for programs. Default: text.", es: "json es para programas. Por defecto: text."}
option-output:
  en: "The folder to write into. Default: output."
  es: "La carpeta en la que escribir. Por defecto: output."
option-changed:
  en: Also write, on their own, the cards that are new since the last run.
  es: Escribe además, aparte, las cartas nuevas desde la última vez.
option-since:
  en: --changed, against a manifest.json that you kept.
  es: --changed, frente a un manifest.json que hayas guardado.
option-paper:
  en: "a4 (the default), letter, a3, a5, legal, tabloid, or such as 200x300."
  es: "a4 (por defecto), letter, a3, a5, legal, tabloid, o algo como 200x300."
option-card-thickness: {en: "Of one card, for the part box. Default: 0.3mm.", es: "El grosor de una carta, para la parte box. Por defecto: 0.3mm."}
option-card-size:
  en: poker (default), tcg, bridge, tarot, mini, euro, or such as 60x90mm.
  es: poker (por defecto), tcg, bridge, tarot, mini, euro o unas medidas como 60x90mm.
option-bleed:
  en: "Ink past each card's edge, such as 3mm. Default: none."
  es: "Sangrado: tinta más allá del borde de cada carta, como 3mm. Por defecto: ninguno."
option-margin:
  en: "What the printer leaves blank. Default: 5mm."
  es: "Lo que la impresora deja en blanco. Por defecto: 5mm."
option-backs:
  en: On the reverse; there, but only for cards that lie face down; across a crease; or left out.
  es: Los dorsos, en el reverso; ahí, pero solo en las cartas que van boca abajo; al otro lado de un pliegue; o sin imprimir.
option-flip:
  en: "The edge on which the printer turns the sheet. Default: long."
  es: "El borde, largo o corto, por el que la impresora gira la hoja. Por defecto: long."
option-back-offset:
  en: Moves the backs right and up, in mm; read it off calibration.pdf.
  es: Mueve los dorsos a la derecha y hacia arriba, en mm; se mide con calibration.pdf.
option-ink:
  en: "low has no fills and no art. Default: color."
  es: "low no lleva fondos ni ilustraciones. Por defecto: color."

deckgen:
  en: |
    Print cards and boards for tabletop role-playing fights, and referee the paper log.

    Exit 0: done, or legal. Exit 1: a log breaks a rule. Exit 2: input that cannot be used.

    Examples:
      deckgen build                   print the whole kit into output/
      deckgen build --lang es --paper letter
      deckgen library antonino        one character's cards
      deckgen check fight.csv         referee a log
  es: |
    Imprime cartas y tableros para los combates de una partida de rol, y arbitra su registro en papel.

    Salida 0: hecho, o legal. Salida 1: un registro incumple una regla. Salida 2: no se pueden usar los datos.

    Ejemplos:
      deckgen build --lang es              imprime todo el juego en output/
      deckgen library antonino --lang es   las cartas de un personaje
      deckgen check combate.csv            arbitra un registro
deckgen-version: {en: Show the version., es: Muestra la versión.}
deckgen-install-completion:
  en: Install completion for the current shell.
  es: Instala el autocompletado en este intérprete de órdenes.
deckgen-show-completion:
  en: Show completion for the current shell, to copy or change it.
  es: Muestra el autocompletado de este intérprete, para copiarlo o cambiarlo.

build:
  en: |
    Print the game: cards, boards, sheets and the rulebook.

    The parts are first-game, rulebook, reference, maneuvers, tactics, intentions, characters, turn-order, boards, tokens, log-sheets and calibration, each deck in decks/, and box, which is printed only when named. A scenario has the part fight: all but what its players already own.

    Examples:
      deckgen build --lang es --paper letter
      deckgen build --only tactics --backs fold --ink low
      deckgen build --scenario alarm
      deckgen build --scenario alarm --only fight
      deckgen build --game my-game --watch
  es: |
    Imprime el juego: cartas, tableros, hojas y reglamento.

    Las partes son first-game, rulebook, reference, maneuvers, tactics, intentions, characters, turn-order, boards, tokens, log-sheets y calibration, cada mazo de decks/ y box, que solo se imprime si se nombra. Un escenario tiene la parte fight: todo salvo lo que ya tienen sus jugadores.

    Ejemplos:
      deckgen build --lang es --paper letter
      deckgen build --only tactics --backs fold --ink low
      deckgen build --scenario alarm
      deckgen build --scenario alarm --only fight
      deckgen build --game mi-juego --watch
build-only: {en: Just this part; may be repeated., es: Solo esta parte; se puede repetir.}
build-scenario: {en: "One PDF of just what that fight needs, and its log to type into.", es: "Un PDF con solo lo que pide ese combate, y su registro para rellenar."}
build-watch:
  en: Build again whenever a file of the game is saved.
  es: Vuelve a imprimir cada vez que se guarda un archivo del juego.

library:
  en: |
    Print a character's cards and playbook, and say what they could learn next.

    With --format json it only lists, and prints no PDF.

    Examples:
      deckgen library antonino
      deckgen library my-hero.yaml --write-in
      deckgen library my-hero.yaml --changed     after the hero has improved
  es: |
    Imprime las cartas y la guía de un personaje, y dice qué podría aprender.

    Con --format json solo da la lista, sin ningún PDF.

    Ejemplos:
      deckgen library antonino
      deckgen library mi-heroe.yaml --write-in
      deckgen library mi-heroe.yaml --changed     cuando haya mejorado
library-characters:
  en: "An id of the game, a YAML file, or a party's table (all of it, or one hero as party.csv#ines)."
  es: "Un id del juego, un archivo YAML o la tabla de un grupo (entera, o un personaje como grupo.csv#ines)."
library-sheet: {en: "Only the one-page playbook, and no cards.", es: "Solo la guía de una página, sin cartas."}
library-write-in: {en: "Boxes for the numbers, to fill in pencil.", es: Casillas para escribir los números a lápiz.}
library-all: {en: List every Tactic that the character lacks., es: Enumera todas las Tácticas que le faltan.}

order:
  en: |
    Show who acts when in a turn of Action slots.

    Examples:
      deckgen order --order joc Antonino:16:4 Bonifacio:12:3
      deckgen order --order chaosium water-nephilim antonino guard guard -o output
  es: |
    Muestra quién actúa cuándo en un turno de casillas de Acción.

    Ejemplos:
      deckgen order --order joc Antonino:16:4 Bonifacio:12:3
      deckgen order --order chaosium water-nephilim antonino guard guard -o output
order-fighters:
  en: A character, its YAML file, or Name:DEX:Actions.
  es: Un personaje, su archivo YAML o Nombre:DES:Acciones.
order-order:
  en: Required. chaosium counts slots up, joc down.
  es: Obligatoria. chaosium cuenta las casillas hacia arriba; joc, hacia abajo.
order-output: {en: "Also print their sheet, board and tokens.", es: "Imprime además su hoja, su tablero y sus fichas."}

check:
  en: |
    Referee logs: where a rule was broken, why, and what would have been legal.

    Exit 0: all are legal. Exit 1: one breaks a rule. Exit 2: one cannot be read.

    Examples:
      deckgen check fight.csv
      deckgen check logs/*.xlsx --lang es
      deckgen check fight.csv --format json
      deckgen check fight.csv --report fight.pdf --paper letter
      deckgen check fight.csv --carry next.yaml
      deckgen check page1.jpg page2.jpg --transcript fight.csv
  es: |
    Arbitra registros: dónde se incumplió una regla, por qué y qué habría sido legal.

    Salida 0: todos son legales. Salida 1: alguno incumple una regla. Salida 2: alguno no se puede leer.

    Ejemplos:
      deckgen check combate.csv
      deckgen check logs/*.xlsx --lang es
      deckgen check combate.csv --format json
      deckgen check combate.csv --report combate.pdf --paper letter
      deckgen check combate.csv --carry siguiente.yaml
      deckgen check hoja1.jpg hoja2.jpg --transcript combate.csv
check-carry:
  en: Write those left standing, with their wounds, as the start of the next scenario.
  es: Escribe a quienes quedan en pie, con sus heridas, como principio del siguiente escenario.
check-logs:
  en: CSV, TSV, pipe tables, XLSX, ODS, YAML or JSON. Or the pages of one marked sheet, as JPEG, PNG, HEIC or PDF.
  es: CSV, TSV, tablas con barras, XLSX, ODS, YAML o JSON. O las páginas de una hoja marcada, en JPEG, PNG, HEIC o PDF.
check-transcript:
  en: Save what was read on a marked sheet, as an ordinary log.
  es: Guarda lo leído en una hoja marcada como un registro corriente.
check-report:
  en: Also draw the fights, with each finding in place.
  es: Dibuja además los combates, con cada fallo en su sitio.

explain:
  en: |
    Explain a rule with an example, or list the rules.

    Says whether it is a published rule, an author's, a house rule or our own ruling.

    Examples:
      deckgen explain
      deckgen explain slot-taken
      deckgen explain link-actions --lang es
  es: |
    Explica una regla con un ejemplo, o enumera las reglas.

    Dice si es una regla publicada, de un autor, casera o una decisión nuestra.

    Ejemplos:
      deckgen explain --lang es
      deckgen explain slot-taken --lang es
explain-rule: {en: "A finding, a house rule or an option.", es: "Un fallo, una regla casera o una opción."}

init:
  en: |
    Start a game of your own.

    Writes a small commented game that builds as it is, with JSON Schemas from which editors complete and check its keys. Nothing is overwritten.

    Examples:
      deckgen init my-game
      deckgen init mi-juego --lang es
      deckgen init my-fog --from fog-of-war
  es: |
    Empieza un juego propio.

    Escribe un juego pequeño y comentado que ya se puede imprimir, con esquemas JSON para que los editores completen y revisen sus claves. No sobrescribe nada.

    Ejemplos:
      deckgen init mi-juego --lang es
      deckgen init mi-niebla --from fog-of-war
init-folder: {en: Where to write it; made if missing., es: Dónde escribirlo; la carpeta se crea si no existe.}
init-from: {en: Copy this game instead of the starter., es: Copia este juego en lugar del de muestra.}

serve:
  en: |
    Open a web page to prepare, play and check fights.

    It works on the ordinary files of a folder, and prints its address first.

    Examples:
      deckgen serve
      deckgen serve my-campaign --lan
  es: |
    Abre una página web para preparar, jugar y revisar combates.

    Trabaja con los archivos normales de una carpeta, y lo primero que muestra es su dirección.

    Ejemplos:
      deckgen serve --lang es
      deckgen serve mi-campaña --lan
serve-folder: {en: "The campaign's folder; made if missing. Default: this one.", es: "La carpeta de la campaña; se crea si no existe. Por defecto, esta."}
serve-port: {en: "Default: 8642, or the next that is free.", es: "Por defecto: 8642, o el siguiente que esté libre."}
serve-lan: {en: Let phones on your network take seats., es: Permite que los móviles de tu red ocupen asientos.}
serve-no-browser: {en: Do not open a browser., es: No abre el navegador.}

translate:
  en: |
    Write out deckgen's own phrases for a translator.

    They go to templates/words/LANG.yaml in the game's folder, each under its English. Run again, it only adds those that the file lacks.

    Examples:
      deckgen translate --lang fr
      deckgen translate --game my-game --lang ja
  es: |
    Escribe las frases de deckgen para quien vaya a traducirlas.

    Van a templates/words/IDIOMA.yaml, en la carpeta del juego, cada una bajo su texto en inglés. Si se repite, solo añade las que faltan en el archivo.

    Ejemplos:
      deckgen translate --lang fr
      deckgen translate --game mi-juego --lang ja
translate-lang: {en: "The language's code, such as fr. Default: the game's `lang`.", es: "El código del idioma, como fr. Por defecto: el `lang` del juego."}

validate:
  en: |
    Find every mistake in a game, and every text that will not fit, without printing.

    Without --lang it tries each language that the cards are written in.

    Examples:
      deckgen validate
      deckgen validate --game my-game --card-size mini
  es: |
    Busca todos los errores de un juego y los textos que no caben, sin imprimir.

    Sin --lang prueba cada idioma en el que están escritas las cartas.

    Ejemplos:
      deckgen validate
      deckgen validate --game mi-juego --card-size mini

export:
  en: |
    Export cards as images, for a print shop or for a virtual table.

    Targets:
      png    an image a face
      tts    sheets and a saved object for Tabletop Simulator
      tgc    images for The Game Crafter, with bleed and a list of quantities
      mpc    the same for MakePlayingCards
      pages  PDFs of one card a page, with TrimBox and BleedBox

    Examples:
      deckgen export png antonino --dpi 150
      deckgen export tgc --card-size tarot
      deckgen export tts --base-url https://example.org/fog
  es: |
    Exporta las cartas como imágenes, para una imprenta o una mesa virtual.

    Destinos:
      png    una imagen por cara
      tts    hojas y un objeto guardado para Tabletop Simulator
      tgc    imágenes para The Game Crafter, con sangrado y lista de cantidades
      mpc    lo mismo para MakePlayingCards
      pages  PDF con una carta por página, con TrimBox y BleedBox

    Ejemplos:
      deckgen export png antonino --dpi 150
      deckgen export tgc --card-size tarot
      deckgen export tts --base-url https://example.org/niebla
export-target: {en: One of the targets above., es: Uno de los destinos de arriba.}
export-characters:
  en: "Ids or YAML files. Default: the whole game."
  es: "Ids o archivos YAML. Por defecto: todo el juego."
export-output: {en: "Default: output/png, output/tts and so on.", es: "Por defecto: output/png, output/tts, etc."}
export-dpi: {en: "For png: 36 to 1200. Default: 300.", es: "Para png: de 36 a 1200. Por defecto: 300."}
export-base-url: {en: "For tts: where you will host the folder.", es: "Para tts: dónde alojarás la carpeta."}

simulate:
  en: |
    Have bots play a fight many times, and say whether it is too hard.

    With --scenario: the chances of each side and goal, and small changes that would make it even. With characters: who wins and which cards get played. With two characters and --system slots or duel: what each order, house rule and second weapon is worth to the faster fighter.

    Examples:
      deckgen simulate --scenario alarm
      deckgen simulate antonino bonifacio
      deckgen simulate antonino antonino --bots learner,attack-first
      deckgen simulate --scenario alarm --games 200 --logs fights --report balance.pdf
      deckgen simulate Fast:16:4 Slow:12:3 --system slots
  es: |
    Hace que unos bots jueguen un combate muchas veces, y dice si es demasiado difícil.

    Con --scenario: las probabilidades de cada bando y cada meta, y cambios pequeños que lo igualarían. Con personajes: quién gana y qué cartas se juegan. Con dos personajes y --system slots o duel: cuánto le valen al más rápido cada orden, cada regla casera y una segunda arma.

    Ejemplos:
      deckgen simulate --scenario alarm --lang es
      deckgen simulate antonino bonifacio
      deckgen simulate antonino antonino --bots learner,attack-first
      deckgen simulate --scenario alarm --games 200 --logs combates --report equilibrio.pdf
      deckgen simulate Veloz:16:4 Lento:12:3 --system slots
simulate-characters:
  en: Ids or YAML files; for slots and duel, also Name:DEX:Actions.
  es: Ids o archivos YAML; con slots y duel, también Nombre:DES:Acciones.
simulate-scenario: {en: "Its cast, in place of characters.", es: "Su reparto, en lugar de los personajes."}
simulate-system:
  en: "Default: the scenario's, else the game's first."
  es: "Por defecto: el del escenario; si no, el primero del juego."
simulate-games:
  en: "Fights to play, up to 100000. Default: 1000."
  es: "Cuántos combates jugar, hasta 100000. Por defecto: 1000."
simulate-seed:
  en: "The same seed gives the same report. Default: 1."
  es: "La misma semilla da el mismo informe. Por defecto: 1."
simulate-bots:
  en: "learner, printed, wounder, attack-first or random: one for all, or one a side. Default: printed for the game master's fighters, else learner."
  es: "learner, printed, wounder, attack-first o random: uno para todos o uno por bando. Por defecto: printed para los del director de juego y learner para el resto."
simulate-training:
  en: "How many cards the learner plays against itself first. Default: 6000, or 4000 in a duel with no goals."
  es: "Cuántas cartas juega antes learner contra sí mismo. Por defecto: 6000, o 4000 en un duelo sin metas."
simulate-no-suggestions:
  en: Skip the search for changes that would make a scenario even.
  es: No busca cambios que igualen el escenario.
simulate-logs: {en: Save every fight as a log., es: Guarda cada combate como un registro.}
simulate-report: {en: "Also print it, with charts.", es: "Imprime además el informe, con gráficos."}

odds:
  en: |
    Show a roll's grades and their exact chances.

    Examples:
      deckgen odds 65
      deckgen odds 1 --dice 2d6 --against 0
      deckgen odds 5 --dice d20 --difficulty 15 --boon
  es: |
    Muestra los grados de una tirada y su probabilidad exacta.

    Ejemplos:
      deckgen odds 65 --lang es
      deckgen odds 1 --dice 2d6 --against 0
      deckgen odds 5 --dice d20 --difficulty 15 --boon
odds-skill:
  en: "As in a character's file, with any modifier: 65, -1, d8+2."
  es: "Como en el archivo de un personaje, con su modificador si lo hay: 65, -1, d8+2."
odds-difficulty:
  en: "For dice that have one. Default: the usual."
  es: "Para dados que la tienen. Por defecto: la habitual."
odds-against:
  en: A rival's skill, for the chance of winning an Opposed roll.
  es: La habilidad de un rival, para la probabilidad de ganar una tirada opuesta.
odds-boon: {en: "Roll with a boon, where the dice have one.", es: "Tira con ventaja, si los dados la tienen."}
odds-bane: {en: Roll with a bane., es: Tira con desventaja.}
option-dice:
  en: "Such as d20, 2d6 or d100-halves. Default: the game's."
  es: "Como d20, 2d6 o d100-halves. Por defecto: los del juego."
