# Other spellings of the keys and fixed words of a game's files, separated by commas.
# Those of terms.yaml, log-words.yaml, log-synonyms.yaml and tactic-columns.yaml are understood too.
extends: {es: "extiende, amplía"}
format: {es: formato}
edition: {es: edición}
name: {en: title, es: título}
credits: {es: créditos}
color: {en: colour}
lang: {en: language, es: "idioma, lengua"}
systems: {es: sistemas}
seconds_per_card: {es: segundos por carta}
die: {es: dado}
squad_bonus: {es: "bono de grupo, bonificación de grupo"}
players: {es: jugadores}
tactic_columns: {es: columnas de tácticas}
blank_intentions: {es: intenciones en blanco}
tasks: {es: tareas}
terms: {es: términos}
first_game: {es: primera partida}
print: {es: "impresión, imprimir"}

paper: {es: papel}
card_thickness: {es: grosor de carta}
letter: {es: carta}
card_size: {es: "tamaño de carta, tamaño"}
poker: {es: póquer}
bleed: {es: "sangrado, sangre"}
margin: {es: margen}
backs: {es: "dorsos, reversos"}
duplex: {es: doble cara}
needed: {es: necesarios}
fold: {es: "plegar, doblar"}
flip: {es: "giro, volteo"}
long: {es: largo}
short: {es: corto}
back_offset: {es: "desplazamiento del dorso, desplazamiento"}
ink: {es: tinta}
low: {es: "poca, baja"}

aim: {es: "apunta, apuntar"}
required: {en: "aims at an opponent", es: "obligatorio, apunta a un rival, a un rival"}
optional: {es: opcional}
none: {en: "aims at nobody", es: "ninguno, ninguna, nadie, a nadie, no apunta a nadie"}
basic: {en: basic tactic, es: "básica, táctica básica"}
allows: {es: permite}
instructs: {en: may instruct, es: da órdenes}
informs: {en: may inform}
requires: {en: needs}
against: {en: only against, es: solo contra}
"on": {es: "en, con"}
boon: {en: advantage, es: ventaja}
bane: {en: disadvantage, es: desventaja}
max: {es: máximo}

games: {es: juegos}
kind: {es: "tipo, clase"}
learned: {es: "aprendidas, aprendida"}
barred: {es: "vetadas, vetada"}

cast: {en: fighters, es: "reparto, combatientes"}
sides: {es: bandos}
gm: {en: game master, es: "dj, máster, director de juego"}
decisive: {es: "decisiva, decisivo"}
hurt: {es: "herido, herida, heridas iniciales"}
by: {en: worked by, es: "con, mediante"}
work: {en: work on, es: "trabajar, trabajar en"}
reach: {es: "alcanzar, llegar, llegar a"}
last: {es: "resistir, aguantar, durar"}
fell: {es: "abatir, derribar"}
capture: {es: capturar}
protect: {es: proteger}
prevent: {es: "impedir, evitar"}

armour: {en: armor}
ally: {en: "an ally", es: "aliado, un aliado"}
opponent: {en: "an opponent", es: "rival, un rival"}
