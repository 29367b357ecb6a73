# The referee's words for `duel`.
one-action:
  en: "{who} cannot {deed}: this turn’s one action was already used to {did} (line {line}). The next comes with the next turn."
  es: "{who} no puede {deed}: ya usó su única acción del turno para {did} (línea {line}). Tendrá otra en el turno siguiente."
after-passing:
  en: "{who} cannot {deed} after passing (line {line}), and may only parry or dodge for the rest of the turn."
  es: "{who} no puede {deed} después de pasar (línea {line}); en lo que queda de turno solo puede parar o esquivar."
on-attacker:
  en: "{who} cannot attack {target}, who is attacking {who} this turn (line {line})."
  es: "{who} no puede atacar a {target}, de quien recibe un ataque en este turno (línea {line})."
too-soon:
  en: "{who} cannot attack {target}, who holds the initiative and has not yet acted or passed in turn {turn}."
  es: "{who} no puede atacar a {target}, que tiene la iniciativa y aún no ha actuado ni pasado en el turno {turn}."
under-attack:
  en: "{who} is under attack from {attacker}, and so cannot attack {target}, who holds the initiative over {who}."
  es: "{who} recibe un ataque de {attacker}, así que no puede atacar a {target}, que tiene la iniciativa sobre {who}."
no-attack:
  en: "{who} has nothing to {deed}: nobody has attacked {who} in turn {turn}."
  es: "{who} no tiene nada que {deed}: no ha recibido ningún ataque en el turno {turn}."
other-attacker:
  en: "{who} cannot {deed} a blow from {target}, who has struck none at {who} in turn {turn}. The defence may answer {attackers:or}."
  es: "{who} no puede {deed} un golpe de {target}, que no le ha lanzado ninguno en el turno {turn}. Puede defenderse de {attackers:or}."

cannot-usurp:
  en: "{who} cannot usurp the initiative: {why}. It passes by a defence of a better grade, or by a successful parry and then an attack with another item."
  es: "{who} no puede usurpar la iniciativa: {why}. Se gana con una defensa de mejor grado, o con una parada con éxito seguida de un ataque con otro objeto."
usurp-by-fighting:
  en: "this row is neither an attack nor a defence"
  es: "esta fila no es un ataque ni una defensa"
usurp-no-better:
  en: "the defence ({defence}) is no better than the attack ({attack})"
  es: "la defensa ({defence}) no supera al ataque ({attack})"
usurp-no-defence:
  en: "{who} made no defence against {target} last turn"
  es: "no se defendió de {target} en el turno anterior"
usurp-no-parry:
  en: "last turn’s defence (line {line}) was neither of a better grade nor a successful parry"
  es: "su defensa del turno anterior (línea {line}) no fue de mejor grado ni una parada con éxito"
