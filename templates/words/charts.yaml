# Diagrams of fights, and the report of `deckgen check --report`.
turn: "{$Turn} {turn}"
round: "{$Round} {round}"
next: {en: "next {slot}", es: "sig. {slot}"}
hit: {en: hit, es: acierta}
miss: {en: miss, es: falla}
parry: {en: parry, es: para}
dodge: {en: dodge, es: esquiva}
at: "→\u00a0{target}"
pays: {en: "pays\u00a0{action}", es: "paga\u00a0{action}"}
pays-next: {en: "pays next\u00a0{action}", es: "paga sig.\u00a0{action}"}
moved: {en: moved, es: adelantada}
linked: {en: linked, es: enlazada}
holds: {en: initiative, es: iniciativa}
usurps: {en: usurps, es: usurpa}
claims: {en: "usurps?", es: "¿usurpa?"}
out: {en: out, es: fuera}
joins: {en: joins, es: entra}
leaves: {en: leaves, es: abandona}
instructs: {en: instructs, es: instruye}
informs: {en: informs, es: informa}
works: {en: works, es: logra}
fails: {en: fails, es: no logra}
more: {en: "and {n} more", es: "y {n} más"}
legal: {en: Legal., es: Legal.}
finding: {en: "Line {line}: {rule} ({severity})", es: "Línea {line}: {rule} ({severity})"}
finding-in-column:
  en: "Line {line}, column {column}: {rule} ({severity})"
  es: "Línea {line}, columna {column}: {rule} ({severity})"

report-too-long:
  en: "A report draws at most {most} rows of play, and these logs have {count}. Check them without --report, or a few at a time."
  es: "Un informe dibuja como mucho {most} filas de juego, y estos registros tienen {count}. Compruébalos sin --report, o por partes."
report: {en: Referee’s report, es: Informe del árbitro}
is-legal: {en: "Legal", es: "Legal"}
is-illegal: {en: "Breaks the rules", es: "Incumple las reglas"}
key-lines:
  en: "The numbers are the log’s lines; a filled one succeeded. A flag marks a finding, explained under its grid."
  es: "Los números son las líneas del registro; un círculo relleno es un éxito. Cada etiqueta señala un hallazgo, explicado bajo su cuadro."
key-order:
  en: "The numbers give the order of play; a filled one succeeded. A flag marks a finding, explained under its grid."
  es: "Los números dan el orden de juego; un círculo relleno es un éxito. Cada etiqueta señala un hallazgo, explicado bajo su cuadro."
key-beats:
  en: "Under each card: its target, {$Effect}, {$Tactic} and roll, and in bold what changed. A flag marks a finding, explained under its grid."
  es: "Bajo cada carta: objetivo, {$Effect}, {$Tactic} y tirada; en negrita, lo que cambió. Cada etiqueta señala un hallazgo, explicado bajo su cuadro."
report-not-pdf:
  en: "A report is a PDF. Give --report a name that ends in .pdf."
  es: "Un informe es un PDF. Da a --report un nombre que acabe en .pdf."
report-too-large:
  en: "A report draws at most {most} cells, and these fights have more. Check them without --report, or a few turns at a time."
  es: "Un informe dibuja como mucho {most} celdas, y estos combates tienen más. Compruébalos sin --report, o por partes."
