# `deckgen simulate --scenario`: the plain answer, the suggested changes, and grouping.
title: {en: "{name}: is this fight too hard?", es: "{name}: ¿es demasiado difícil este combate?"}

very-hard:
  en: "It is very hard for the players, who win {chance} of the time."
  es: "Es muy difícil para los jugadores, que ganan el {chance} de las veces."
hard:
  en: "It is hard for the players, who win {chance} of the time."
  es: "Es difícil para los jugadores, que ganan el {chance} de las veces."
even: {en: It is an even fight., es: Es un combate igualado.}
easy:
  en: "It favours the players, who win {chance} of the time."
  es: "Favorece a los jugadores, que ganan el {chance} de las veces."
very-easy:
  en: "It is easy for the players, who win {chance} of the time."
  es: "Es fácil para los jugadores, que ganan el {chance} de las veces."
uneven:
  en: "It favours {name}, with {chance} of the fights."
  es: "La ventaja es para {name}, con el {chance} de los combates."
undecided:
  en: Most of these fights have no winner. See whether anyone can reach and wound the other side, or give someone a goal.
  es: La mayoría de estos combates acaba sin vencedor. Mira si alguien puede alcanzar y herir al otro bando, o dale una meta a alguien.

chance: {en: "{name} {chance}", es: "{name} {chance}"}
nobody: {en: nobody, es: nadie}
unfinished: {en: unfinished, es: sin acabar}
wins: {en: "Wins: {chances}.", es: "Victorias: {chances}."}
goal:
  en: "{who}, “{intention}”: achieved in {chance} of fights."
  es: "{who}, «{intention}»: se logra en el {chance} de los combates."
decisive-goal:
  en: "{who}, “{intention}” (ends the fight): achieved in {chance} of fights."
  es: "{who}, «{intention}» (decide el combate): se logra en el {chance} de los combates."
late-goal:
  en: "{who}, “{intention}” (ends the fight): achieved in {chance} of fights, but in {late} too late to win."
  es: "{who}, «{intention}» (decide el combate): se logra en el {chance} de los combates, pero en el {late} ya es tarde para ganar."
no-decisive-goal:
  en: "No {$goal} wins this fight, so only the last {$side} standing does. To change that, make one decisive."
  es: "Ninguna {$goal} gana este combate: solo gana el último {$side} en pie. Para cambiarlo, haz decisiva alguna."
by-goal:
  en: "A {$goal} ends {chance} of fights. In the rest, the last {$side} standing is granted its own."
  es: "El {chance} de los combates acaba por una {$goal}. En los demás, el último {$side} en pie logra las suyas."
always-by-goal: {en: "A {$goal} ends {chance} of fights.", es: "El {chance} de los combates acaba por una {$goal}."}
likely-to-fall: {en: "Likely to fall: {chances}.", es: "Caída probable: {chances}."}
less-likely-to-fall: {en: "Less likely to: {chances}.", es: "Menos probable: {chances}."}
none-likely-to-fall:
  en: "Nobody is likely to fall: {chances}."
  es: "No es probable que caiga nadie: {chances}."
rounds: {en: "{n} {n:Round|Rounds}", es: "{n} {n:Ronda|Rondas}"}
turns: {en: "{n} {n:turn|turns}", es: "{n} {n:turno|turnos}"}
length:
  en: "Expect {usual}; most fights take {short} to {long}."
  es: "Cuenta con {usual}; casi todos los combates duran de {short} a {long}."
fixed-length: {en: "Expect {usual}.", es: "Cuenta con {usual}."}
margin:
  en: "From {games} {games:fight|fights} between bots, give or take {points} points. People will play it differently."
  es: "Según {games} {games:combate|combates} entre bots, con un margen de {points} puntos. Las personas jugarán de otro modo."

trying: {en: "Trying {n} small {n:change|changes}", es: "Probando {n} {n:cambio pequeño|cambios pequeños}"}
narrowing: {en: "Comparing the best", es: "Comparando los mejores"}
confirming: {en: Confirming on fresh fights, es: Confirmando con combates nuevos}
regrouping: {en: Playing it grouped the other way, es: Jugándolo con la otra agrupación}

changes: {en: To make it even, es: Para igualarlo}
even-already: {en: It is even already. Change nothing., es: Ya está igualado. No cambies nada.}
no-change:
  en: None of the small changes that were tried brought it clearly nearer to even.
  es: Ninguno de los cambios pequeños que se han probado lo iguala de forma clara.
edits: {en: "{edits:and}", es: "{edits:and}"}
change: {en: "With {edits}: {chances}.", es: "Con {edits}: {chances}."}
or-change: {en: "Or with {edits}: {chances}.", es: "O con {edits}: {chances}."}
edit: {en: "In {file}, {how}.", es: "En {file}, {how}."}
not-quite:
  en: That is nearer, but not even yet. Make the edit and ask again for the next.
  es: Queda más cerca, pero aún no igualado. Haz el cambio y vuelve a preguntar.
confirmed:
  en: "Measured on {games} fresh {games:fight|fights}, give or take {points} points."
  es: "Medido en {games} {games:combate nuevo|combates nuevos}, con un margen de {points} puntos."
bundled-scenario:
  en: "The scenario comes with deckgen: copy {path}, and give the copy to --scenario."
  es: "El escenario viene con deckgen: copia {path} y pasa la copia a --scenario."
bundled-character:
  en: "{file} comes with deckgen: beside the scenario, write your own with “extends: {id}” and the change, and in “cast” put “character: {file}”."
  es: "{file} viene con deckgen: escribe el tuyo junto al escenario, con «extends: {id}» y el cambio, y pon en «cast» «character: {file}»."
as-written: {en: as written, es: tal como está}
bar: {en: "{side}: {label}", es: "{side}: {label}"}

what-count-more: {en: "{n} more in {names}", es: "{n} más en {names}"}
what-count-fewer: {en: "{n} fewer in {names}", es: "{n} menos en {names}"}
how-count: {en: "give {names} “count: {new}” (now {old})", es: "pon «count: {new}» en {names} (ahora {old})"}
what-cast-more: {en: "{n} more like {names}", es: "{n} más como {names}"}
what-cast-fewer: {en: "{names} left out", es: "{names} fuera del reparto"}
how-cast-more:
  en: "add {n} {n:copy|copies} of {names} to “cast”"
  es: "añade a «cast» {n} {n:copia|copias} de {names}"
how-cast-fewer: {en: "take {names} out of “cast”", es: "quita de «cast» la entrada de {names}"}
what-steps-more: {en: "{n} {n:step|steps} more on {names}", es: "{n} {n:paso|pasos} más en {names}"}
what-steps-fewer: {en: "{n} {n:step|steps} fewer on {names}", es: "{n} {n:paso|pasos} menos en {names}"}
how-steps: {en: "give {names} “steps: {new}” (now {old})", es: "pon «steps: {new}» en {names} (ahora {old})"}
what-last-more:
  en: "{n} {n:Round|Rounds} more for {names:and} to last"
  es: "{n} {n:Ronda|Rondas} más que aguantar para {names:and}"
what-last-fewer:
  en: "{n} {n:Round|Rounds} fewer for {names:and} to last"
  es: "{n} {n:Ronda|Rondas} menos que aguantar para {names:and}"
how-last:
  en: "change the {old} to {new} in the “goal” of {names:and}"
  es: "cambia el {old} por un {new} en el «goal» de {names:and}"
what-hurt-more:
  en: "{n} starting {n:wound|wounds} more on {names}"
  es: "{n} {n:herida inicial|heridas iniciales} más para {names}"
what-hurt-fewer:
  en: "{n} starting {n:wound|wounds} fewer on {names}"
  es: "{n} {n:herida inicial|heridas iniciales} menos para {names}"
how-hurt: {en: "give {names} “hurt: {new}” (now {old})", es: "pon «hurt: {new}» en {names} (ahora {old})"}
what-wounds-more:
  en: "{n} {n:wound|wounds} more to fell {names}"
  es: "{n} {n:herida|heridas} más de aguante para {names}"
what-wounds-fewer:
  en: "{n} {n:wound|wounds} fewer to fell {names}"
  es: "{n} {n:herida|heridas} menos de aguante para {names}"
how-wounds: {en: "write “wounds: {new}” (now {old})", es: "escribe «wounds: {new}» (ahora {old})"}
what-armour-more: {en: "{n} more {$armour} on {names}", es: "{n} más de {$armour} para {names}"}
what-armour-fewer: {en: "{n} less {$armour} on {names}", es: "{n} menos de {$armour} para {names}"}
how-armour: {en: "write “armour: {new}” (now {old})", es: "escribe «armour: {new}» (ahora {old})"}

grouping: {en: What grouping does, es: Qué cambia al agrupar}
singly: {en: one by one, es: de uno en uno}
squads: {en: as a squad, es: en escuadra}
grouped-singly: {en: "With {names:and} fighting one by one: {chances}.", es: "Con {names:and} de uno en uno: {chances}."}
grouped-squads: {en: "With {names:and} as a squad: {chances}.", es: "Con {names:and} en escuadra: {chances}."}
written-not-singly: {en: "As a squad, as written: {chances}.", es: "En escuadra, tal como está: {chances}."}
written-not-squads: {en: "One by one, as written: {chances}.", es: "De uno en uno, tal como está: {chances}."}
how-singly:
  en: A squad plays one card for all its members. For a card each, list them in “cast” one by one, without “count”.
  es: Una escuadra juega una sola carta para todos. Para que cada cual juegue la suya, ponlos en «cast» de uno en uno, sin «count».
how-squads:
  en: A squad plays one card for all its members, and is quicker to run. To make one, list them once in “cast”, with a “count”.
  es: Una escuadra juega una sola carta para todos y es más rápida de llevar. Para formarla, ponlos una sola vez en «cast», con su «count».

by-turns:
  en: "{games} {games:fight|fights}, seed {seed}. Each bot attacks whoever is nearest to falling and parries what it can; a blow deals 1, 2 or 3 wounds by its grade, less {$armour}."
  es: "{games} {games:combate|combates}, semilla {seed}. Cada bot ataca a quien está más cerca de caer y para cuanto puede; un golpe causa 1, 2 o 3 heridas según su grado, menos la {$armour}."
