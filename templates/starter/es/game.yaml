# Los ajustes de tu juego. `deckgen validate` revisa esta carpeta y `deckgen build` la imprime.
# Las claves van en inglés. Cualquier texto puede ir en dos idiomas: {en: My Game, es: Mi juego}
format: 2
lang: es
name: Mi juego
text: Una trifulca de tres cartas, para que la conviertas en lo que quieras.
icon: cards              # cualquier nombre de Material Design Icons

systems: [volley]        # añade slots o duel para imprimir también sus hojas
volley: 3                # cartas que cada jugador pone boca abajo en una Ronda
dice: d100-brp           # o d20, 2d6, d6-pool...: deckgen explain los enumera
wounds: 3                # con tantas heridas se queda fuera
players: 2               # manos estándar que se imprimen
hand: {atacar: 2, defender: 2, burlar: 1}
first_game: trifulca     # el escenario que enseña first-game.pdf

tokens:
  ventaja:
    name: Ventaja
    icon: chevron-triple-up
    on: [atacar]         # se gasta en la siguiente tirada de Atacar...
    modifier: 20         # ...y da este bonificador

# Cómo se imprime una habilidad, una pieza de equipo o una palabra del propio motor.
terms:
  pelea: Pelea
  astucia: Astucia
  # wounds: Moratones

print:
  paper: a4              # o letter
  backs: duplex          # o fold, o none
