# What cards say of the mechanics: one whole phrase for each, filled from the game's data.
emblem-credit:
  en: "Emblems: Lorc, Delapouite and others, game-icons.net (CC BY 3.0), through RPG Awesome"
  es: "Emblemas: Lorc, Delapouite y otros, game-icons.net (CC BY 3.0), vía RPG Awesome"
no-backs: {en: "{sheet} · these cards lie face up, and need no backs", es: "{sheet} · estas cartas van boca arriba y no llevan dorso"}
player: {en: "Player {number}", es: "Jugador {number}"}
blank: {en: Blank, es: En blanco}
nothing: {en: do nothing, es: no hacer nada}
tactic-of: {en: "{maneuver} {$tactic}", es: "{$tactic} de {maneuver}"}
any-maneuver: {en: "Any {$maneuver}", es: "Cualquier {$maneuver}"}
basic: {en: "Basic {$tactic}", es: "{$Tactic} básica"}
needs: {en: "Needs {needs}", es: "Requiere {needs}"}
skill-level: {en: "{skill} {level}", es: "{skill} {level}"}

aim-required: {en: Aims at an opponent, es: Apunta a un rival}
aim-optional: {en: "May aim, or cover an ally", es: Puede apuntar o cubrir}
aim-none: {en: Aims at nobody, es: No apunta a nadie}
instructs: {en: May instruct, es: Da órdenes}
informs: {en: May inform, es: Informa}

no-roll: {en: No roll, es: Sin tirada}
open-roll: {en: As the table rules, es: Según la mesa}
automatic: {en: "No roll unless **{$opposed}**", es: "Solo tiras si es **{$opposed}**"}
certain: {en: "It works **with no roll**", es: "Se logra **sin tirada**"}
roll-dice: {en: "Roll {dice}", es: "Tira {dice}"}
to-skill: {en: "to {skill}", es: "a {skill}"}
vs-cards: "vs\u00a0{cards}"
roll-against: {en: "Roll **{number}** against {names:or}", es: "Tira **{number}** contra {names:or}"}
vs-their: {en: vs their, es: contra su}
their-number: {en: number, es: número}
vs-number-of: {en: "vs their {skill}", es: "contra su {skill}"}
vs-theirs: {en: vs theirs, es: vs la suya}
difficulty-of: {en: "**{$Difficulty}.** Their {skill}", es: "**{$Difficulty}.** Su {skill}"}
boon: {en: boon, es: ventaja}
bane: {en: bane, es: desventaja}
out-at: {en: "out at {limit}", es: "fuera con {limit}"}
die-plus: {en: "d{die} plus", es: "d{die} más"}
bonus: {en: Bonus, es: Bono}
on-the-die: {en: On the die, es: En el dado}
chance: {en: Chance, es: Probabilidad}

any-range: {en: Any, es: Cualquiera}
same-zone: {en: "Same {$zone}", es: "Misma {$zone}"}
one-zone: {en: "1 {$zone}", es: "1 {$zone}"}
zones: {en: "{count} {$zones}", es: "{count} {$zones}"}
reach: {en: "**{$Range}:** {reach}", es: "**{$Range}:** {reach}"}
against: {en: "Only against **{names:or}**", es: "Solo contra **{names:or}**"}

# What a Tactic does, on its card. {unit} is “wound” or “wounds”, as the game calls them.
wounds: {en: "**Deal {amount} {unit}**", es: "**Causas {amount} {unit}**"}
wounds-at: "{grade}\u00a0**{amount}**"
wounds-graded:
  en: "**Deal {success} {unit}** · {$special}\u00a0**{special}** · {$critical}\u00a0**{critical}**"
  es: "**Causas {success} {unit}** · {$special}\u00a0**{special}** · {$critical}\u00a0**{critical}**"
wounds-margin:
  en: "**Deal {unit}**: as much as your roll has to spare"
  es: "**Causas {unit}**: tanto como le sobre a tu tirada"
heals: {en: "**Heal {amount} {unit}**", es: "**Curas {amount} {unit}**"}
heals-margin:
  en: "**Heal {unit}**: as much as your roll has to spare"
  es: "**Curas {unit}**: tanto como le sobre a tu tirada"
hits: {en: "**It hits**", es: "**Impacta**"}
host-harm: {en: "**It hits**: your own RPG says how hard", es: "**Impacta**: el daño lo dice tu juego de rol"}
host-help: {en: "**It heals**: your own RPG says how much", es: "**Cura**: cuánto, lo dice tu juego de rol"}
pierces: {en: "Ignore **{amount} {$armour}**", es: "Ignoras **{amount} de {$armour}**"}
area: {en: "Hit **every foe** in their {$zone}", es: "Alcanzas a **cada rival** de su {$zone}"}
ally: {en: "Aim at **an ally or yourself**", es: "Apunta a **un aliado o a ti**"}
cost: {en: "**Pay {amount} {$power}**, even if it fails", es: "**Pagas {amount} de {$power}**, aunque falles"}
move: {en: "**Move** up to **{zones}**", es: "**Te mueves** hasta **{zones}**"}
mirror: {en: "**Match their move**", es: "**Imitas su movimiento**"}
gain: {en: "**Gain {tokens:and}**", es: "**Ganas {tokens:and}**"}
suffer: {en: "**Take {tokens:and}**", es: "**Recibes {tokens:and}**"}
give: {en: "**Give** them **{tokens:and}**", es: "Tu {$target} **recibe {tokens:and}**"}
clear: {en: "**Shed {tokens:and}**", es: "**Descartas {tokens:and}**"}
several: "{name} ×{count}"  # since a name has no plural

# The same in the fewest words, for a row of a table. The rest are a cell's, below.
deal: {en: "Deal {amount}", es: "Causas {amount}"}
heal: {en: "Heal {amount}", es: "Curas {amount}"}
margin: {en: your margin, es: tu margen}
it-heals: {en: It heals, es: Cura}
pierce: {en: "Ignore {amount} {$armour}", es: "Ignoras {amount} de {$armour}"}
whole-zone: {en: "To all foes in their {$zone}", es: "A cada rival de su {$zone}"}
on-ally: {en: On an ally or you, es: A un aliado o a ti}
pay: {en: "Pay {amount} {$power}", es: "Pagas {amount} de {$power}"}
you-give: {en: "Give {tokens}", es: "Le das {tokens}"}

more-wounds: {en: "deal {amount}", es: "{$wounds} {amount}"}
token-on: {en: "{effects} on the next {maneuvers:or}", es: "{effects} al próximo {maneuvers:or}"}
token-any: {en: "{effects} on the next roll", es: "{effects} a la próxima tirada"}
token-stacks: {en: "{rule} (max.\u00a0{most})", es: "{rule} (máx.\u00a0{most})"}
token-reminder: {en: "**{name}:** {rule}", es: "**{name}:** {rule}"}

# A cell of the matrix, from the side of the card's holder.
strong: {en: Strong against, es: Fuerte contra}
weak: {en: Weak against, es: Débil contra}
even: {en: Even with, es: A la par con}
counted: {en: ± is already in your numbers, es: "Modificadores ya incluidos"}
key-immediate: {en: No roll, es: Sin tirada}
key-parallel: {en: Just roll, es: Tira}
key-opposed: {en: Beat their roll, es: Supera su tirada}
immediate: {en: Nothing happens, es: No pasa nada}
parallel: {en: Both act, es: Actúan ambos}
opposed: {en: Best roll wins, es: Gana el mejor}
ties-won: {en: "Same grade: you", es: "Igual grado: tú"}
ties-lost: {en: "Same grade: they", es: "Igual grado: rival"}
you-modifier: {en: "You {amount}", es: "Tú {amount}"}
they-modifier: {en: "They {amount}", es: "Rival {amount}"}
both-modifier: {en: "Both {amount}", es: "Ambos {amount}"}
you-boon: {en: "You: {amount}", es: "Tú con {amount}"}
they-boon: {en: "They: {amount}", es: "Rival con {amount}"}
both-boon: {en: "Both: {amount}", es: "Ambos con {amount}"}
you-wounds: {en: "Take {amount} {unit}", es: "Sufres {amount} {unit}"}
they-wounds: {en: "Deal {amount} {unit}", es: "Causas {amount} {unit}"}
both-wounds: {en: "Both take {amount} {unit}", es: "Ambos sufren {amount} {unit}"}
if-same-zone: {en: "in the same {$zone}", es: "en la misma {$zone}"}
same-zone-aside: {en: "(same {$zone})", es: "en su {$zone}"}
you-move: {en: "You move {zones}", es: "Te mueves {zones}"}
they-move: {en: "They move {zones}", es: "Se mueve {zones}"}
both-move: {en: "Both move {zones}", es: "Ambos se mueven {zones}"}
you-mirror: {en: Follow them, es: Lo sigues}
they-mirror: {en: They follow you, es: Te sigue}
both-mirror: {en: Each follows the other, es: Se siguen}
you-gain: {en: "Gain {tokens}", es: "Ganas {tokens}"}
they-gain: {en: "They gain {tokens}", es: "Le das {tokens}"}
both-gain: {en: "Both gain {tokens}", es: "Ambos ganan {tokens}"}
you-suffer: {en: "Take {tokens}", es: "Recibes {tokens}"}
they-suffer: {en: "Give {tokens}", es: "Le das {tokens}"}
both-suffer: {en: "Both take {tokens}", es: "Ambos reciben {tokens}"}
you-clear: {en: "Shed {tokens}", es: "Descartas {tokens}"}
they-clear: {en: "They shed {tokens}", es: "Le quitas {tokens}"}
both-clear: {en: "Both shed {tokens}", es: "Descartan {tokens}"}
