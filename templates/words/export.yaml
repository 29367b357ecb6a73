# `deckgen export`.
character: {en: "{name}", es: "{name}"}
hand: {en: "{name}: {$hand}", es: "{name}: {$hand}"}
library: {en: "{name}: {$library}", es: "{name}: {$library}"}
blank: {en: (blank), es: (en blanco)}

drawing: {en: Drawing cards, es: Dibujando las cartas}
wrote: {en: "Wrote {n} {n:file|files} in {folder}.", es: "{n} {n:archivo escrito|archivos escritos} en {folder}."}
next-png: {en: "{file} lists the cards.", es: "La lista de cartas está en {file}."}
next-tgc: &order
  en: "{file} says how many of each to order. Check the shop's proof before you pay."
  es: "{file} dice cuántas pedir de cada una. Revisa la prueba de la imprenta antes de pagar."
next-mpc: *order
next-pages:
  en: "They are RGB, and not PDF/X. Ask the shop whether it takes that."
  es: "Están en RGB y no son PDF/X. Pregunta a la imprenta si los acepta así."
next-tts:
  en: "Copy {file} into Tabletop Simulator's Saves/Saved Objects folder."
  es: "Copia {file} a la carpeta Saves/Saved Objects de Tabletop Simulator."
local:
  en: "Other players cannot see images on your disk. To play online, host the folder and export with --base-url."
  es: "Los demás jugadores no ven las imágenes de tu disco. Para jugar en línea, aloja la carpeta y exporta con --base-url."
changed: {en: "{folder} holds just the new ones.", es: "En {folder} están solo las nuevas."}
hosted: {en: "Upload what {folder} holds to {url}", es: "Sube el contenido de {folder} a {url}"}
credits:
  en: "{credit}\nhttps://game-icons.net\nhttps://creativecommons.org/licenses/by/3.0/\n\nThe drawings are recoloured and resized. Pass this credit on with the cards."
  es: "{credit}\nhttps://game-icons.net\nhttps://creativecommons.org/licenses/by/3.0/deed.es\n\nLos dibujos cambian de color y de tamaño. Acompaña las cartas con este reconocimiento."
pass-on-credits:
  en: "If you share or sell these, pass on the credit in {file}."
  es: "Si las compartes o las vendes, incluye el reconocimiento de {file}."

no-cards:
  en: "This game has no cards. Add volley to its `systems`."
  es: "Este juego no tiene cartas. Añade volley a su `systems`."
size-not-sold:
  en: "For {shop}, deckgen knows only the sizes {sizes:and}. Choose one, or export png with --bleed."
  es: "Para {shop}, deckgen solo conoce los tamaños {sizes:and}. Elige uno o exporta png con --bleed."
not-for-target:
  en: "This option is for {targets:and}, and does nothing for {target}. Leave it out."
  es: "Esta opción es para {targets:and}, y no afecta a {target}. Quítala."
need-url:
  en: "Give the web address of a folder, with no spaces, ? or #, such as https://example.org/my-game."
  es: "Indica la dirección web de una carpeta, sin espacios, ? ni #, como https://example.org/mi-juego."
whole-table:
  en: "{file} is the same with playbooks, mats, tokens and the rulebook: the whole table."
  es: "{file} es lo mismo con guías, tapetes, fichas y reglamento: la mesa entera."
