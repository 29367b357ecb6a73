format: 2
name: {en: Salt and Candle, es: Sal y Candela}
icon: ra-candle
color: "#23324f"
text:
  en: Between midnight and cockcrow the dead walk the lanes, and somebody has to sit up and say no.
  es: Entre la medianoche y el canto del gallo los muertos salen a los caminos, y alguien tiene que velar.
credits:
  en: >-
    An unofficial adaptation of the Spanish blog post “Subsistema de Combate: Fog of War”, whose author
    we do not know. The Holy Company walks in Galician folklore.
  es: >-
    Adaptación no oficial de la entrada de blog «Subsistema de Combate: Fog of War», cuya autoría
    desconocemos. La Santa Compaña procede de la tradición gallega.

systems: [volley]
volley: 3
seconds_per_card: 10
rules: [close-in, aimed-modifier]
dice: d100-plain
wounds: 5
power: 2
players: 3
first_game: the-mill
hand: {banish: 2, bind: 1, possess: 1, ward: 2, invoke: 2}

# For heroes who come from Fog of War.
skills:
  will: [{en: Grit, es: Temple}, {en: Command, es: Mando}]
  lore: [{en: Sorcery, es: Hechicería}, {en: Perception, es: Percepción}]
  glamour: [{en: Guile, es: Astucia}]
  iron: [{en: Melee, es: Cuerpo a cuerpo}]

nothing:
  text:
    en: Hold your breath. It is open to every card, and it is the price of **changing your mind**.
    es: Contén el aliento. Vale con cualquier carta y es el precio de **cambiar de idea**.
  advantage: {en: You may declare a new Intention., es: Puedes declarar otra Intención.}
  drawback: {en: Keeps nothing out., es: No le cierra el paso a nada.}

tokens:
  verse:
    name: {en: Verse, es: Verso}
    text: {en: The spell is building., es: El conjuro va creciendo.}
    icon: ra-scroll-unfurled
    on: [banish]
    modifier: 20
    wounds: 1
    max: 3
  true-name:
    name: {en: True Name, es: Nombre}
    text: {en: What has a name can be tied., es: Lo que tiene nombre se puede atar.}
    icon: ra-key
    on: [bind]
    modifier: 30
    wounds: 1
  grip:
    name: {en: Grip, es: Asidero}
    text: {en: You are halfway in., es: Ya estás medio dentro.}
    icon: ra-bird-claw
    on: [possess]
    modifier: 20
    wounds: 1
  blessing:
    name: {en: Blessing, es: Bendición}
    text: {en: Someone is watching over you., es: Alguien vela por ti.}
    icon: ra-clover
    modifier: 20
  knot:
    name: {en: Knot, es: Nudo}
    text: {en: The words stick in your throat., es: Las palabras se te atragantan.}
    icon: ra-ophiuchus
    on: [banish, bind, possess]
    modifier: -20
    max: 2

terms:
  # The engine's own words
  wound: {en: Strain, es: Quebranto}
  wounds: {en: Strain, es: Quebrantos}
  power: {en: Wax, es: Cera}
  armour: {en: Salt, es: Sal}
  training: {es: formación}
  # Skills
  will: {en: Will, es: Voluntad}
  lore: {en: Lore, es: Saber}
  glamour: {en: Glamour, es: Embrujo}
  iron: {en: Iron, es: Hierro}
  # Training and gear. Those that Fog of War also has keep its ids, so that they count for its heroes.
  arcana: {en: arcana, es: artes arcanas}
  water-magic: {en: water magic, es: magia del agua}
  rites: {en: rites, es: liturgia}
  haunting: {en: haunting, es: ultratumba}
  sword: {en: sword, es: espada}
  powders: {en: powders, es: polvos}
  taper: {en: taper, es: cirio}
  # Fog of War's other skills and training, which count for nothing here and so need no warning
  missile: {en: Missile, es: Puntería}
  agility: {en: Agility, es: Agilidad}
  fencing: {en: fencing, es: esgrima}
  drill: {en: drill, es: instrucción}
  streetcraft: {en: streetcraft, es: picaresca}
  # Kinds
  spirit: {en: spirit, es: espíritu}
  nephilim: {en: nephilim, es: nephilim}
