# Lo que cada combatiente busca en el conflicto. También se imprimen cartas en blanco.

ganar:
  name: Ganar la Pelea
  icon: trophy
  text: Sé quien quede en pie.

salir:
  name: Llegar a la Puerta
  icon: exit-run
  text: Sal antes de que llegue la ronda.
