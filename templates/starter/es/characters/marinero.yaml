# Un archivo por personaje; su nombre es el id. Recibe cada Táctica cuyo `requires` cumpla.
name: Marinero
icon: anchor
skills: {pelea: 65, astucia: 35}
hand: {atacar: 3, defender: 1, burlar: 1}    # si falta, la mano estándar del juego
