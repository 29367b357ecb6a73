# Qué pasa cuando se cruzan dos Maniobras. Escribe cada pareja una vez, en cualquier orden.
#   parallel   cada cual tira por su cuenta
#   opposed    tiran uno contra otro, y como mucho lo logra uno
#   immediate  nadie tira: ocurre lo que dice la celda

atacar:
  atacar: parallel
  defender: {effect: opposed, modifier: {defender: 20}}    # Defender tira con +20
  burlar: parallel

defender:
  defender: {effect: immediate, text: Ambos esperan.}
  burlar: {effect: immediate, text: El truco funciona., wounds: {defender: 1}}    # Defender sufre una herida

burlar:
  burlar: opposed
