# A scenario's goals and places, in print. They are orders, so that they suit a player's page and the game master's.
decisive: {en: To win, es: Para ganar}
plain: "{$Goal}"
then: {en: "Then: {condition}", es: "Después: {condition}"}

work:
  en: "**{what}:** mark {n} {steps}."
  es: "**{what}:** marca {n} {steps}."
reach:
  en: "End a {$round} in {$zone} {n}, **{what}.**"
  es: "Acaba una {$round} en la {$zone} {n}, **{what}.**"
last:
  en: "Still be in when **{$round} {what}** ends."
  es: "Sigue en pie al acabar la **{$round} {what}.**"
fell:
  en: "Put **{what}** out, or make {n:them|them all} leave."
  es: "Deja fuera a **{what}**, o haz que {n:abandone|abandonen}."
capture:
  en: "Put **{what}** out before {n:they leave|any of them leaves}."
  es: "Deja fuera a **{what}** antes de que {n:abandone|alguien abandone}."
# No verb agrees with the name: “the Guards” may be one fighter, and “the Watch” five.
protect:
  en: "Keep **{what}** from being put out, to the end."
  es: "Mantén en pie a **{what}** hasta el final."
prevent:
  en: "Keep **{what}** from their {$goal}."
  es: "Impide a **{what}** lograr su {$goal}."

# How a place is worked on.
work-how:
  en: "{where}, {point}. If that works and you take no {$wounds} in that {$beat}, mark a {$step}."
  es: "{where}, {point}. Si lo logras sin sufrir {$wounds} en ese {$beat}, marca un {$step}."
work-from: {en: "From {$zone} {zone}", es: "Desde la {$zone} {zone}"}
work-anywhere: {en: From anywhere, es: Desde donde sea}
work-point: {en: "point {cards:or} at it", es: "apunta aquí con {cards:or}"}
work-roll: {en: "point {cards:or} at it and roll {skill}", es: "apunta aquí con {cards:or} y tira {skill}"}
any-card: {en: any card, es: cualquier carta}
