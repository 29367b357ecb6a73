# Las cartas que se ponen boca abajo. Una nueva necesita sus celdas en matrix.yaml y una Táctica básica.

atacar:                  # el id, con el que la nombran los demás archivos
  name: Atacar
  text: Ve a por tu objetivo.
  icon: boxing-glove
  color: "#b3312a"
  aim: required          # debe señalar a un rival; o bien optional, o none
  basic: directo         # la Táctica que se juega si no se elige otra

defender:
  name: Defender
  text: Espera a que se mueva.
  icon: shield
  color: "#1f5f9e"
  aim: optional
  basic: bloqueo

burlar:
  name: Burlar
  text: Pelea con la cabeza.
  icon: drama-masks
  color: "#6c3a8e"
  aim: required
  basic: distraer
