# `deckgen build --watch`.
waiting: {en: "Watching {folder}. Ctrl-C stops.", es: "Vigilando {folder}. Para salir, Ctrl-C."}
saved: {en: "{time} Saved: {files}", es: "{time} Guardado: {files}"}
altered: {en: "Rewritten: {files}", es: "Reescrito: {files}"}
same: {en: Nothing that is printed has changed., es: No ha cambiado nada de lo que se imprime.}
broken:
  en: The earlier output stands. Mend this and save again.
  es: La salida anterior sigue intacta. Corrígelo y vuelve a guardar.
