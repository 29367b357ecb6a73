# `deckgen serve`: what every page shares.
serving:
  en: "Serving {folder} to this computer alone. Press Ctrl-C to stop; nothing is lost."
  es: "Sirviendo {folder} solo a este ordenador. Pulsa Ctrl-C para parar; no se pierde nada."
serving-lan:
  en: "Serving {folder} to your network. That address is the game master's: keep it to yourself. Press Ctrl-C to stop; nothing is lost."
  es: "Sirviendo {folder} a tu red. Esa dirección es la del director de juego: no la compartas. Pulsa Ctrl-C para parar; no se pierde nada."
port-taken:
  en: "Port {port} cannot be used: {reason}. Choose another with --port."
  es: "No se puede usar el puerto {port}: {reason}. Elige otro con --port."

nav-heroes: {en: Heroes, es: Héroes}
nav-fights: {en: Fights, es: Combates}
nav-play: {en: Play, es: Jugar}
nav-decks: {en: Decks, es: Mazos}
nav-check: {en: Check, es: Revisar}

cannot-go-on: {en: This needs mending first, es: Antes hay que arreglar esto}
mend-and-reload: {en: "Mend it, and reload this page.", es: Arréglalo y vuelve a cargar esta página.}
needs-key:
  en: This page is the game master's. Open the address that `deckgen serve` printed, or scan your seat's code.
  es: Esta página es del director de juego. Abre la dirección que mostró `deckgen serve` o escanea el código de tu asiento.
other-host:
  en: deckgen answers only at the address that it printed. For phones, start it with --lan.
  es: deckgen solo responde en la dirección que mostró. Para los móviles, arráncalo con --lan.
other-site: {en: "Another site sent this request, so nothing was done.", es: "Esta petición viene de otro sitio, así que no se ha hecho nada."}
too-big: {en: "That is too much to send: the limit is {most} MB.", es: "Es demasiado grande: el límite es de {most} MB."}
not-found: {en: There is no such page. Check its address., es: Esta página no existe. Revisa la dirección.}
bad-request: {en: That form could not be read. Reload its page and try again., es: No se ha podido leer el formulario. Recarga su página e inténtalo de nuevo.}
ask-the-host: {en: This fight cannot be opened just now. Ask the game master., es: Ahora no se puede abrir este combate. Pregunta al director de juego.}

# Deleting.
delete: {en: Delete, es: Eliminar}
delete-named: {en: "Delete {name}", es: "Eliminar {name}"}
delete-it: {en: "Delete “{name}”?", es: "¿Eliminar «{name}»?"}
keep: {en: "No, keep it", es: "No, conservar"}
go-back: {en: Go back, es: Volver}
moved-aside:
  en: "{file} will be moved to {folder} in the campaign's folder. To undo that, move it back."
  es: "{file} pasará a {folder}, en la carpeta de la campaña. Para deshacerlo, devuélvelo a su sitio."
without-characters:
  en: Logs and fights in play that name this hero may no longer open.
  es: Puede que dejen de abrirse los registros y los combates empezados que nombran a este héroe.
without-scenarios:
  en: Its fighters stay. Logs of this fight, and any game of it in play, may no longer open.
  es: Sus combatientes se conservan. Puede que dejen de abrirse sus registros y sus partidas empezadas.
without-log: {en: Any files that came with this log stay., es: Los archivos que venían con este registro se conservan.}
without-sitting:
  en: "Nobody can go on with this fight, on this screen or on a phone. Its log stays, under Check."
  es: "Nadie podrá seguir este combate, ni aquí ni en un móvil. Su registro se conserva en Revisar."
still-needed: {en: "“{name}” cannot be deleted yet", es: "Aún no se puede eliminar «{name}»"}
still-needed-text:
  en: "Other files need it, and would have these faults without it. Change or delete them first."
  es: "Hay archivos que lo necesitan, y sin él tendrían estos fallos. Cámbialos o elimínalos antes."
changed-meanwhile:
  en: "This file has changed since you were asked, so it was not deleted. Look at it again before you answer."
  es: "Este archivo ha cambiado desde que se te preguntó, así que no se ha eliminado. Revísalo antes de responder."
