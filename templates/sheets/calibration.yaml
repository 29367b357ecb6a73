title: {en: Printer calibration, es: Calibrar la impresora}
subtitle: {en: "One sheet, printed on both sides, before you print the cards", es: "Una hoja, a doble cara, antes de imprimir las cartas"}
icon: printer-settings
zoom: 1.15
blocks:
  steps:
    numbered: true
    list:
      - en: "Print both pages on one sheet at **100 %** (not “fit to page”), turning on the **{{ edge }}**."
        es: "Imprime las dos páginas en una hoja al **100 %** (sin «ajustar a la página»), volteando por el **{{ edge }}**."
      - en: "Measure the rulers below. If they are short, the printer is scaling the page, and cards will come out small."
        es: "Mide las reglas de abajo. Si se quedan cortas, la impresora reduce la página y las cartas saldrán pequeñas."
      - en: "Hold the sheet up to a light. The two boxes should meet. If they lie far apart, use the other **--flip**."
        es: "Mira la hoja al trasluz. Los dos recuadros deben coincidir. Si quedan lejos, usa el otro **--flip**."
      - en: "Turn to the back, and read where this cross shows through its two scales."
        es: "Dale la vuelta y mira por dónde cruza esta cruz sus dos escalas."
