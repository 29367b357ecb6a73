# Figures and tables of the reference sheets and the rulebook.
title: {en: Reference, es: Referencia}
rulebook: {en: Rulebook, es: Reglamento}
contents: {en: Contents, es: Índice}
credits: {en: Credits, es: Créditos}
stock-credits:
  en: "Made with deckgen, an unofficial kit. The last page says where its rules come from."
  es: "Hecho con deckgen, un material no oficial. La última página dice de dónde vienen sus reglas."
they: {en: "They show :arrow-right-bold:", es: "El rival :arrow-right-bold:"}
you: {en: ":arrow-down-bold: You", es: ":arrow-down-bold: Tú"}
any-of: {en: "{names:or}", es: "{names:or}"}
number: {en: Your number, es: Tu número}
critical-limit: {en: "{$Critical} up to", es: "{$Critical} hasta"}
special-limit: {en: "{$Special} up to", es: "{$Special} hasta"}
fumble-limit: {en: "{$Fumble} from", es: "{$Fumble} desde"}

# The worked Round
stand-in: {en: "Player {number}", es: "Jugador {number}"}
any-intention: {en: Prevail, es: Imponerse}
beat: {en: "{$beat} {number}", es: "{$beat} {number}"}
settled: {en: "No {$tactic} and no roll. {text}", es: "Sin {$tactic} ni tirada. {text}"}
idle: {en: Chooses to do nothing., es: Decide no hacer nada.}
automatic:
  en: "Picks **{tactic}**, which needs no roll. **It works.**"
  es: "Elige **{tactic}**, que no pide tirada. **Lo logra.**"
rolls:
  en: "Picks **{tactic}**, at {number}. Rolls **{roll}**: {grade}. {verdict}"
  es: "Elige **{tactic}**, con {number}. Saca **{roll}**: {grade}. {verdict}"
rolls-summed:
  en: "Picks **{tactic}**, at {sum} = {number}. Rolls **{roll}**: {grade}. {verdict}"
  es: "Elige **{tactic}**, con {sum} = {number}. Saca **{roll}**: {grade}. {verdict}"
rolls-high:
  en: "Picks **{tactic}**. The die {sum} makes **{roll}**, against {number}: {grade}. {verdict}"
  es: "Elige **{tactic}**. El dado {sum} da **{roll}**, contra {number}: {grade}. {verdict}"
from-the-card: {en: "{$maneuver}", es: "{$maneuver}"}
works: {en: "**It works.**", es: "**Lo logra.**"}
fails: {en: "It does not work.", es: "No lo logra."}
beaten: {en: "That does not beat the other roll, so it does not work.", es: "No supera la otra tirada, así que no lo logra."}
takes: {en: ":rule-wounds: **{$Wounds} {taken}** (now {total}).", es: ":rule-wounds: **{$Wounds} {taken}** (lleva {total})."}
gets: {en: ":kind-token: Gets **{tokens:and}**.", es: ":kind-token: Recibe **{tokens:and}**."}
