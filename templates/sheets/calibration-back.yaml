title: {en: Read the offset, es: Lee el desplazamiento}
subtitle: {en: "With this side towards you, upright, against a light", es: "Con esta cara hacia ti, derecha y al trasluz"}
icon: crosshairs
zoom: 1.15
blocks:
  steps:
    numbered: true
    list:
      - en: "The upright line of the cross behind shows on the **X** scale, and its level line on the **Y** scale. Both count millimetres."
        es: "La línea vertical de la cruz se ve en la escala **X**, y la horizontal en la escala **Y**. Ambas cuentan milímetros."
      - en: "Give both to every command that prints. For X = +1.5 and Y = −1, that is **--back-offset 1.5,-1**."
        es: "Pásalos a cada orden que imprima. Con X = +1,5 e Y = −1, sería **--back-offset 1.5,-1**."
      - en: "This sheet was made with **--back-offset {{ offset }}**. When that is right, the cross stands in the middle of the ring."
        es: "Esta hoja se hizo con **--back-offset {{ offset }}**. Si es el correcto, la cruz queda en el centro del aro."
