# The playbook. Its page is ../sheets/chooser.yaml.
you-play: {en: "You play :arrow-down-bold:", es: "Tú juegas :arrow-down-bold:"}
they-show: {en: "They show :arrow-right-bold:", es: "Tu rival muestra :arrow-right-bold:"}
nobody: {en: No card, es: Sin carta}

# In a cell
always: {en: always, es: siempre}
open: {en: any skill, es: a elegir}
beat-theirs: {en: beat theirs, es: supéralo}
nothing: {en: Nothing happens, es: No pasa nada}
hit: {en: You hit, es: Impactas}
are-hit: {en: You are hit, es: Te impacta}
if-same-zone: {en: "(same {$zone} only)", es: "(solo en la misma {$zone})"}
wounds-if-same-zone: {en: "({$wounds}: same {$zone} only)", es: "(daño solo en la misma {$zone})"}

# Beside a row's name
same-zone: {en: "same {$zone}", es: "misma {$zone}"}
within: {en: "up to {n} away", es: "distancia 0–{n}"}
away: {en: "{n} away", es: "distancia {n}"}
in-zone: {en: "in {$zone}\u00a0{zone}", es: "en la {$zone}\u00a0{zone}"}
needs: {en: "needs {n}", es: "pide {n}"}
needs-theirs: {en: "needs their {skill}", es: "pide su {skill}"}

work: {en: "Work: {place}", es: "Trabajar: {place}"}
work-does:
  en: "Call it before you turn. Unhurt: **mark a {$step}**"
  es: "Anúncialo antes. Sin sufrir daño, **marcas un {$step}**"
close-in: {en: Close in, es: Acercarse}
close-in-if: {en: if no row above reaches, es: si nada de arriba alcanza}
close-in-does: {en: "Move 1 {$zone} toward them", es: "Avanzas 1 {$zone} hacia tu rival"}

key-parallel:
  en: "**Just roll.** Both of you may succeed. A blank cell cannot be chosen."
  es: "**Tira sin más.** Ambos podéis lograrlo. Una casilla vacía no vale."
key-opposed:
  en: "**Succeed and beat their roll:** {rule}. On a tie, neither works."
  es: "**Acierta y supera su tirada:** {rule}. Si empatáis, nadie lo logra."
key-immediate:
  en: "**It happens,** whatever you do. Both pages say it: do it once."
  es: "**Ocurre sin más.** Sale en ambas guías: vale una vez."

token-on: {en: "On {cards:or}.", es: "Con {cards:or}."}
token-any: {en: On any card., es: Con cualquier carta.}
token-more: {en: "Deal {n} more.", es: "Causas {n} más."}
token-less: {en: "Deal {n} less.", es: "Causas {n} menos."}
token-stacks: {en: "Hold up to {most}.", es: "Máximo {most}."}
out: {en: With the last box you are out., es: Con la última casilla quedas fuera.}
squad: {en: "**{bonus}** for each member still in beyond the first", es: "**{bonus}** por miembro en pie además del primero"}
armour: {en: "**{$Armour}:** each {$tactic} deals you {n} less", es: "**{$Armour}:** cada {$tactic} te causa {n} menos"}
power: {en: "**{$Power} {n}:** mark it off", es: "**{$Power} {n}:** táchalo"}

# The ruler of grades
your-number: {en: "Number up to", es: "Número hasta"}
what-it-needs: {en: What the row needs, es: Lo que pide la fila}
up-to: {en: "{grade} up to", es: "{grade} hasta"}
from: {en: "{grade} from", es: "{grade} desde"}
