# The referee's words that `slots` and `duel` share.
then: "{first} {second}"
to-attack: {en: attack, es: atacar}
to-attack-him: {en: "attack {target}", es: "atacar a {target}"}
to-parry: {en: parry, es: parar}
to-dodge: {en: dodge, es: esquivar}
to-pass: {en: pass, es: pasar}
to-other: {en: do something else, es: hacer otra cosa}
to-task: {en: "work at “{task}”", es: "dedicarse a «{task}»"}
may:
  en: "Here {who} may {deeds:or}."
  es: "Ahora puede {deeds:or}."
may-only:
  en: "Here {who} may only {deeds}."
  es: "Ahora solo puede {deeds}."

wrong-grade:
  en: "{who} rolled {roll} against {against}, which on {dice} is “{rolled}”, not “{stated}”. Correct the grade, the roll or the skill."
  es: "{who} sacó {roll} contra {against}, que en {dice} es «{rolled}» y no «{stated}». Corrige el grado, la tirada o la habilidad."
fallen-acts:
  en: "{who} cannot {deed}, having been out of the fight since line {line}. Coming back takes a row marked “joins”."
  es: "{who} no puede {deed}: está fuera del combate desde la línea {line}. Para volver hace falta una fila con «entra»."
fallen-targeted:
  en: "{who} cannot target {target}, who has been out of the fight since line {line}. Choose someone who is still in."
  es: "{who} no puede tomar como objetivo a {target}, que está fuera del combate desde la línea {line}. Elige a alguien que siga en él."
early-acts:
  en: "{who} cannot {deed} in turn {turn}, before joining the fight in turn {joins}. Mark “joins” on the first turn that {who} plays."
  es: "{who} no puede {deed} en el turno {turn}: no entra en el combate hasta el turno {joins}. Marca «entra» en el primer turno que juegue."
early-targeted:
  en: "{who} cannot target {target}, who only joins the fight in turn {joins}. Choose someone who is already in."
  es: "{who} no puede tomar como objetivo a {target}, que no entra en el combate hasta el turno {joins}. Elige a alguien que ya esté en él."
earlier-turn:
  en: "This row goes back to turn {turn}, but play has reached turn {now}. Rows follow the order of play."
  es: "Esta fila vuelve al turno {turn}, pero el combate ya va por el {now}. Las filas siguen el orden de juego."
not-carried:
  en: "{who} does not carry “{item}”. The choices are {gear:or}; the deed “other” picks up a new item."
  es: "{who} no lleva «{item}». Las opciones son {gear:or}; con el acto «otro» se recoge un objeto nuevo."
item-same:
  en: "the attack needs another item than the parry (line {line}), and both are made with “{item}”"
  es: "el ataque debe hacerse con un objeto distinto al de la parada (línea {line}), y en ambos se usa «{item}»"
item-unnamed:
  en: "both the parry (line {line}) and the attack must name their item"
  es: "tanto la parada (línea {line}) como el ataque deben nombrar su objeto"

which-target:
  en: "The attack by {who} needs a target, since it could be {targets:or}. Write the name under “target”."
  es: "El ataque de {who} necesita un objetivo, pues podría ser {targets:or}. Escribe el nombre en «objetivo»."
own-target:
  en: "{who} is both the attacker and the target. Write the other fighter’s name under “target”."
  es: "{who} figura como atacante y como objetivo. Escribe en «objetivo» el nombre del otro combatiente."

late-start:
  en: "Who had the initiative when the log starts, at turn {turn}: it goes by DEX, unless an opening attack is marked “usurps”."
  es: "Quién tenía la iniciativa al empezar el registro, en el turno {turn}: se decide por DES, salvo que un ataque inicial lleve «usurpa»."
gear-unknown:
  en: "The items used by {names:and}, whose gear is not listed."
  es: "Los objetos que {names:usa|usan} {names:and}, cuyo equipo no consta."
skill-unknown:
  en: "The grade of rolls with no skill beside them ({lines:line|lines} {lines})."
  es: "El grado de las tiradas que no llevan habilidad ({lines:línea|líneas} {lines})."
damage:
  en: "Damage, and who falls by it: these belong to the host game."
  es: "El daño y quién cae por él: son cosa del juego anfitrión."
