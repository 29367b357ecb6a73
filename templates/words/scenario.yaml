# A scenario's own pages.
gear: {en: "{$Gear}: {gear}", es: "{$Gear}: {gear}"}
decisive: {en: "Wins the fight", es: "Gana el combate"}
no-goal: {en: The table judges it., es: Lo decide la mesa.}
worksite: "**{name}.** {rule}"
shared-worksite:
  en: "**{name}.** {rule} Allies pool their {$steps}: mark each on all their tracks."
  es: "**{name}.** {rule} Los aliados suman sus {$steps}: marca cada uno en todos sus marcadores."
bare-places:
  en: "**{names}.** You rule what a card that points there, and works, does."
  es: "**{names}.** Tú decides qué hace una carta lograda que apunte ahí."
work-rolled: {en: "{cards:or}; roll {skill}", es: "{cards:or}; tira {skill}"}
work-sure: "{cards:or}"
any-card: {en: Any card, es: Cualquier carta}
they-show: {en: "Against :arrow-right:", es: "Contra :arrow-right:"}
if-it-works: {en: If it works, es: Si lo logra}
total:
  en: "This fight takes {n} {n:sheet|sheets} of paper."
  es: "Este combate ocupa {n} {n:hoja|hojas} de papel."
