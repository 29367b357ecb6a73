# Al descubrir las cartas, cada jugador elige una Táctica de la Maniobra que jugó.
# Las cartas imprimen los números a partir de los datos: no los pongas en el texto.

directo:
  name: Directo
  maneuver: atacar
  text: Sencillo, honrado y **derecho a la nariz**.    # admite **negrita** y *cursiva*
  advantage: Un buen golpe duele.
  drawback: Todo el mundo se lo espera.
  skill: pelea           # con qué se tira
  wounds: 1/2/3          # con un éxito, un especial y un crítico

taburetazo:
  name: Taburetazo
  maneuver: atacar
  text: El mobiliario se pone de tu parte.
  advantage: Siempre duele mucho.
  drawback: Es lento.
  skill: pelea
  modifier: -20
  wounds: 2
  requires: {gear: [taburete]}    # solo recibe esta carta quien lleve uno

bloqueo:
  name: Bloqueo
  maneuver: defender
  text: Brazos arriba, barbilla abajo.
  advantage: Prepara tu próximo ataque.
  drawback: No daña a nadie.
  skill: pelea
  gain: [ventaja]        # una ficha de game.yaml

devolverla:
  name: Devolverla
  maneuver: defender
  text: Agáchate y sube repartiendo.
  advantage: Defiende y daña a la vez.
  drawback: Más arriesgado que bloquear.
  skill: pelea
  modifier: -20
  against: [atacar]      # solo si el rival muestra una de estas
  wounds: 1
  requires: {skills: {pelea: 60}}

distraer:
  name: Distraer
  maneuver: burlar
  text: "*¡Detrás de ti!*"    # entrecomilla un texto que empiece por * o lleve dos puntos
  advantage: Prepara tu próximo ataque.
  drawback: No daña a nadie.
  skill: astucia
  modifier: 10
  gain: [ventaja]
