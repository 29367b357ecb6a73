in-the-way:
  en: "This is already there, and nothing is overwritten. Choose another folder."
  es: "Esto ya existe, y no se sobrescribe nada. Elige otra carpeta."
done: {en: "Wrote {n} files in {folder}. Next:", es: "Se han escrito {n} archivos en {folder}. Ahora:"}
next-build: {en: print it into output/, es: imprime el juego en output/}
next-watch: {en: print it again each time you save, es: vuelve a imprimirlo cada vez que guardes}
already-a-game:
  en: "This folder already holds a game, and nothing is overwritten. Choose another folder."
  es: "Esta carpeta ya contiene un juego, y no se sobrescribe nada. Elige otra carpeta."
