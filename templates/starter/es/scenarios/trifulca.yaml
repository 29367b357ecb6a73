# Un combate preparado. `deckgen build --scenario trifulca` imprime justo lo que necesita.
name: La trifulca
text: El marinero ha hecho un comentario sobre la sopa.
cast:
  - {character: marinero, intention: Llegar a la Puerta}
  - {character: cocinera, intention: Ganar la Pelea}
