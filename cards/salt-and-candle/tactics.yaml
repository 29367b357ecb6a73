# Cards print each Tactic's mechanics from its data, so the prose carries no numbers.
# `wounds` print as Strain, `cost` as Wax, and `pierces` ignores Salt: see `terms` in game.yaml.

# Banish

begone:
  name: {en: Begone, es: Vade Retro}
  maneuver: banish
  icon: ra-sun
  text:
    en: Point at the door, and **mean it**.
    es: Señala la puerta y **dilo en serio**.
  advantage: {en: Grows with every Verse., es: Crece con cada Verso.}
  drawback: {en: "Alone, it is only a word.", es: Por sí solo no es más que una frase.}
  skill: will
  range: [0, 1]
  wounds: 1

exorcise:
  name: {en: Exorcise, es: Exorcismo}
  maneuver: banish
  icon: ra-player-teleport
  text:
    en: Catch them half in and half out, and slam the door.
    es: Píllalo con medio cuerpo dentro y cierra de un portazo.
  advantage: {en: Tears an intruder loose., es: Arranca de cuajo al intruso.}
  drawback: {en: They must be on their way in., es: Tiene que estar entrando.}
  skill: will
  modifier: 10
  against: [possess]
  range: [0, 1]
  wounds: 1
  give: [knot]

false-dawn:
  name: {en: False Dawn, es: Falsa Aurora}
  maneuver: banish
  icon: ra-explosive-materials
  text:
    en: Crow like a cock. It is undignified, but they always look to the east.
    es: Canta como un gallo. No es muy digno, pero siempre miran hacia el este.
  advantage: {en: "Easy, and heard from afar.", es: Es fácil y se oye de lejos.}
  drawback: {en: Throws your Verses away., es: Desperdicia tus Versos.}
  skill: will
  modifier: 10
  range: [0, 2]
  give: [knot]

cold-iron:
  name: {en: Cold Iron, es: Hierro Frío}
  maneuver: banish
  icon: ra-relic-blade
  text:
    en: It has no flesh to cut, but it remembers having some.
    es: No tiene carne que cortar, pero recuerda haberla tenido.
  advantage: {en: Needs no learning and no Wax., es: No pide estudios ni Cera.}
  drawback: {en: Like fencing with smoke., es: Es como batirse con el humo.}
  skill: iron
  modifier: -30
  range: [0, 0]
  wounds: 2
  requires: {gear: [sword]}

anathema:
  name: {en: Anathema, es: Anatema}
  maneuver: banish
  icon: ra-burning-book
  text:
    en: Ring the bell, shut the book, put out the candle.
    es: Toca la campana, cierra el libro, apaga la vela.
  advantage: {en: Can end the night at a stroke., es: Puede zanjar la noche de un golpe.}
  drawback: {en: Burns through your Wax., es: Te deja casi sin Cera.}
  skill: will
  modifier: -30
  cost: 2
  range: [0, 1]
  wounds: 1d4+1
  requires: {training: [rites]}

witchlight:
  name: {en: Witchlight, es: Lumbre de Meiga}
  maneuver: banish
  icon: ra-alien-fire
  text:
    en: A blue flame, lit from your own candle and thrown like a stone.
    es: Una llama azul, prendida en tu propia vela y lanzada como una piedra.
  advantage: {en: Burns deep and carries far., es: Quema hondo y llega lejos.}
  drawback: {en: "The Wax is gone, hit or miss.", es: La Cera se gasta aunque falles.}
  skill: lore
  modifier: -10
  cost: 1
  range: [0, 2]
  wounds: 2
  requires: {training: [arcana]}

fistful-of-ash:
  name: {en: Fistful of Ash, es: Puñado de Ceniza}
  maneuver: banish
  icon: ra-splash
  text:
    en: From the midsummer bonfire, saved for a night like this.
    es: De la hoguera de San Juan, guardada para una noche como esta.
  advantage: {en: Catches the whole crowd., es: Alcanza a todo el corro.}
  drawback: {en: You must be in among them., es: Hay que meterse en medio.}
  skill: will
  area: true
  range: [0, 0]
  wounds: 1
  requires: {gear: [powders]}

grave-wind:
  name: {en: Grave Wind, es: Aire de Difunto}
  maneuver: banish
  icon: ra-fluffy-swirl
  text:
    en: Every flame leans the same way, and every dog stops barking.
    es: Todas las llamas se inclinan a la vez y todos los perros callan.
  advantage: {en: Chills them all from afar., es: Los hiela a todos desde lejos.}
  drawback: {en: Wasted on a lone foe., es: Es un derroche contra uno solo.}
  skill: will
  area: true
  cost: 1
  range: [0, 2]
  wounds: 1
  requires: {training: [haunting]}

# Bind

red-thread:
  name: {en: Red Thread, es: Hilo Rojo}
  maneuver: bind
  icon: ra-vine-whip
  text:
    en: Once round the finger, once round the shadow, and **pull**.
    es: Una vuelta al dedo, otra a su sombra, y **tira**.
  advantage: {en: Hurts now and hinders later., es: Duele ahora y estorba después.}
  drawback: {en: Fiddly work in the dark., es: A oscuras cuesta atinar.}
  skill: lore
  modifier: -10
  range: [0, 1]
  wounds: 1
  give: [knot]

seven-knots:
  name: {en: Seven Knots, es: Siete Nudos}
  maneuver: bind
  icon: ra-nodular
  text:
    en: Tie them in a bootlace, and think hard of whose tongue it is.
    es: Hazlos en un cordón, pensando bien de quién es esa lengua.
  advantage: {en: Spoils the blow that is coming., es: Malogra el golpe que se avecina.}
  drawback: {en: Does them no harm., es: No le hace daño.}
  skill: lore
  range: [0, 2]
  give: [knot, knot]

coffin-nail:
  name: {en: Coffin Nail, es: Clavo de Ataúd}
  maneuver: bind
  icon: ra-nails
  text:
    en: While they are busy shouting, nail their shadow to the floor.
    es: Mientras se desgañita, clávale la sombra al suelo.
  advantage: {en: Punishes a loud foe., es: Castiga a quien alza la voz.}
  drawback: {en: Needs them close and shouting., es: Ha de estar cerca y gritando.}
  skill: lore
  against: [banish]
  range: [0, 0]
  wounds: 2

cork-the-bottle:
  name: {en: Cork the Bottle, es: A la Redoma}
  maneuver: bind
  icon: ra-bottle-vapors
  text:
    en: “A great thing like you could never fit in here.”
    es: «¿A que no cabes aquí dentro, con lo grande que eres?»
  advantage: {en: Leaves them all but helpless., es: Deja al rival casi indefenso.}
  drawback: {en: Sealing it takes a lot of Wax., es: Sellarla se lleva mucha Cera.}
  skill: lore
  modifier: -10
  cost: 2
  range: [0, 0]
  wounds: 2
  give: [knot, knot]
  requires: {training: [arcana], skills: {lore: 60}}

drag-under:
  name: {en: Drag Under, es: Al Fondo}
  maneuver: bind
  icon: ra-suckered-tentacle
  text:
    en: The floor is dry, yet there is weed round their ankles.
    es: El suelo está seco, pero tiene algas en los tobillos.
  advantage: {en: Opens the way to possess them., es: Prepara la posesión.}
  drawback: {en: Leaves their tongue free., es: Le deja libre la lengua.}
  skill: lore
  modifier: -10
  range: [0, 0]
  wounds: 1
  gain: [grip]
  requires: {training: [water-magic]}

hold-this-candle:
  name: {en: Hold This Candle, es: Ten Esta Vela}
  maneuver: bind
  icon: ra-lit-candelabra
  text:
    en: Whoever takes it walks with us until they can hand it on.
    es: Quien la acepta camina con nosotros hasta que logre dársela a otro.
  advantage: {en: Ties all who stand together., es: Ata a cuantos estén juntos.}
  drawback: {en: It is your own candle., es: La vela que das es la tuya.}
  skill: lore
  modifier: -10
  area: true
  cost: 1
  range: [0, 1]
  wounds: 1
  give: [knot]
  requires: {gear: [taper]}

# Possess

whisper:
  name: {en: Whisper, es: Susurro}
  maneuver: possess
  icon: ra-aware
  text:
    en: Say it softly enough, and they will **take it for their own thought**.
    es: Dilo tan bajo que **crea que lo ha pensado**.
  advantage: {en: Each one goes deeper than the last., es: El siguiente cala más hondo.}
  drawback: {en: You must be at their ear., es: Has de hablarle al oído.}
  skill: glamour
  modifier: -10
  range: [0, 0]
  wounds: 1
  pierces: 1
  gain: [grip]

borrowed-voice:
  name: {en: Borrowed Voice, es: Voz Prestada}
  maneuver: possess
  icon: ra-nuclear
  text:
    en: Speak as their mother did, and they will tell you what she called them.
    es: Háblale con la voz de su madre y te dirá cómo le llamaba.
  advantage: {en: Turns the binding on the binder., es: Vuelve el lazo contra quien lo tiende.}
  drawback: {en: Only while they reach for you., es: Solo mientras intenta atarte.}
  skill: glamour
  modifier: -10
  against: [bind]
  range: [0, 1]
  wounds: 2

lurk:
  name: {en: Lurk, es: Rondar}
  maneuver: possess
  icon: ra-footprint
  text:
    en: Be the creak on the stair, and then the creak on the landing.
    es: Sé el crujido en la escalera, y luego el crujido en el rellano.
  advantage: {en: Brings you to their shoulder., es: Te planta a su espalda.}
  drawback: {en: They are only uneasy so far., es: De momento solo lo inquietas.}
  skill: glamour
  modifier: -10
  range: [0, 1]
  move: 1
  gain: [grip]

evil-eye:
  name: {en: Evil Eye, es: Mal de Ojo}
  maneuver: possess
  icon: ra-bleeding-eye
  text:
    en: Look at them a moment longer than is polite.
    es: Basta con mirar un poco más de lo debido.
  advantage: {en: Works from across the lane., es: Llega al otro lado del camino.}
  drawback: {en: Gives you no hold on them., es: No te deja dónde agarrarte.}
  skill: glamour
  range: [1, 2]
  wounds: 1
  give: [knot]
  requires: {training: [arcana]}

drink-the-breath:
  name: {en: Drink the Breath, es: Beber el Aliento}
  maneuver: possess
  icon: ra-glass-heart
  text:
    en: They grow cold, and you remember what it was to be warm.
    es: Se va quedando frío, y tú recuerdas lo que era el calor.
  advantage: {en: What they lose is yours., es: Lo que pierde es para ti.}
  drawback: {en: No use until you are worn., es: No sirve si aún estás entero.}
  skill: glamour
  modifier: -10
  cost: 1
  range: [0, 0]
  wounds: 1
  pierces: 1
  heals: 1
  requires: {training: [haunting]}

wear-the-skin:
  name: {en: Wear the Skin, es: Vestir su Piel}
  maneuver: possess
  icon: ra-player-pain
  text:
    en: An arm, then the other arm. It is a little tight across the shoulders.
    es: Primero un brazo y luego el otro. Tira un poco de los hombros.
  advantage: {en: Few can bear it twice., es: Pocos lo soportan dos veces.}
  drawback: {en: "Costly, and hard to fit.", es: Sale caro y cuesta entrar.}
  skill: glamour
  modifier: -10
  cost: 2
  range: [0, 0]
  wounds: 3
  pierces: 1
  requires: {training: [haunting], skills: {glamour: 60}}

# Ward

draw-the-circle:
  name: {en: Draw the Circle, es: Trazar el Círculo}
  maneuver: ward
  icon: ra-circle-of-circles
  text:
    en: Chalk, a stick or the heel of your boot. **Leave no gap.**
    es: Con tiza, con un palo o con el tacón. **Que no quede un hueco.**
  advantage: {en: Cuts every thread on you., es: Corta los hilos que te atan.}
  drawback: {en: Does nothing to them., es: Al rival no le hace nada.}
  skill: will
  gain: [blessing]
  clear: [knot]

carry-the-light:
  name: {en: Carry the Light, es: Llevar la Luz}
  maneuver: ward
  icon: ra-lantern-flame
  text:
    en: Cup the flame, walk, and **do not look back**.
    es: Protege la llama, camina y **no mires atrás**.
  advantage: {en: Gets you where you are needed., es: Te lleva adonde haces falta.}
  drawback: {en: Gains you nothing but ground., es: Solo ganas terreno.}
  skill: will
  automatic: true
  move: 1

turn-it-back:
  name: {en: Turn It Back, es: Devolver el Mal}
  maneuver: ward
  icon: ra-mirror
  text:
    en: “What you wish on me, may you have for supper.”
    es: «El mal que me deseas, que en tu casa lo veas».
  advantage: {en: Their own curse strikes them., es: Le alcanza su propio conjuro.}
  drawback: {en: There must be a curse to turn., es: Ha de haber algo que devolver.}
  skill: will
  modifier: 10
  against: [banish]
  range: [0, 1]
  wounds: 2

rue-and-rosemary:
  name: {en: Rue and Rosemary, es: Ruda y Romero}
  maneuver: ward
  icon: ra-leaf
  text:
    en: Out with the bad and in with the good. It smells worse than it works.
    es: Que salga lo malo y entre lo bueno. Huele mal, pero funciona.
  advantage: {en: Brings a friend back from the brink., es: Rescata a quien ya flaqueaba.}
  drawback: {en: You must be at their side., es: Has de estar a su lado.}
  skill: lore
  target: ally
  cost: 1
  range: [0, 0]
  heals: 2
  requires: {training: [arcana]}

sign-the-brow:
  name: {en: Sign the Brow, es: Santiguar}
  maneuver: ward
  icon: ra-hand-emblem
  text:
    en: A thumb on the brow, and a few words worn smooth with use.
    es: El pulgar en la frente y unas palabras gastadas por el uso.
  advantage: {en: Steadies a friend for free., es: Reconforta sin gastar Cera.}
  drawback: {en: A small comfort., es: Es poco consuelo.}
  skill: will
  modifier: -20
  target: ally
  range: [0, 0]
  heals: 1
  give: [blessing]
  requires: {training: [rites]}

through-the-wall:
  name: {en: Through the Wall, es: Atravesar el Muro}
  maneuver: ward
  icon: ra-player-dodge
  text:
    en: There was a door here in your day.
    es: En tus tiempos, aquí había una puerta.
  advantage: {en: No thread or wall can hold you., es: No hay hilo ni muro que te retenga.}
  drawback: {en: You may have misremembered., es: Puede fallarte la memoria.}
  skill: will
  move: 2
  clear: [knot]
  requires: {training: [haunting]}

# Invoke

chant:
  name: {en: Chant, es: Salmodia}
  maneuver: invoke
  icon: ra-book
  text:
    en: Line upon line, until **the air leans in to listen**.
    es: Verso a verso, hasta que **el aire se pare a escuchar**.
  advantage: {en: Feeds your next Banish., es: Da fuerza a tu próximo Expulsar.}
  drawback: {en: Everyone can hear it coming., es: Todos oyen lo que se avecina.}
  skill: lore
  automatic: true
  gain: [verse, verse]

litany:
  name: {en: Litany, es: Letanía}
  maneuver: invoke
  icon: ra-angel-wings
  text:
    en: Name every saint in turn. One of them must be awake.
    es: Nombra a todos los santos, uno por uno. Alguno estará despierto.
  advantage: {en: The whole spell in one breath., es: Todo el conjuro de un tirón.}
  drawback: {en: Each saint expects a candle., es: Cada santo quiere su vela.}
  skill: will
  modifier: 10
  cost: 1
  gain: [verse, verse, verse]
  requires: {training: [rites]}

ask-the-name:
  name: {en: Ask the Name, es: Pedir el Nombre}
  maneuver: invoke
  icon: ra-crystal-ball
  text:
    en: “Whoever you are, say who you were and what you want.”
    es: «Seas quien seas, di quién fuiste y qué buscas».
  advantage: {en: Readies a binding as you chant., es: Prepara a la vez lazo y conjuro.}
  drawback: {en: They may not answer., es: Puede que no conteste.}
  skill: lore
  modifier: -10
  range: [0, 1]
  gain: [true-name, verse]
  requires: {skills: {lore: 60}}

give-the-response:
  name: {en: Give the Response, es: Dar la Réplica}
  maneuver: invoke
  icon: ra-double-team
  text:
    en: You need not know the words. Say *amen* when they stop for breath.
    es: No hace falta saberse la letra. Di *amén* cuando pare a respirar.
  advantage: {en: Lends your voice to a better one., es: Prestas tu voz a quien sabe más.}
  drawback: {en: What you lend is not yours., es: Lo que prestas no es para ti.}
  skill: will
  automatic: true
  target: ally
  range: [0, 1]
  give: [verse, verse]

keening:
  name: {en: Keening, es: Plañido}
  maneuver: invoke
  icon: ra-wolf-howl
  text:
    en: Mourn them now, to save time.
    es: Llóralos ya, y eso que adelantas.
  advantage: {en: Ties every tongue in earshot., es: Traba la lengua de cuantos lo oyen.}
  drawback: {en: Hard to keep up., es: Cuesta sostenerlo.}
  skill: glamour
  area: true
  range: [0, 1]
  gain: [verse]
  give: [knot]
  requires: {training: [haunting]}
