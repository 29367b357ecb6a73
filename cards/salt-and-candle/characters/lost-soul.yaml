name: {en: Lost Soul, es: Ánima en Pena}
text:
  en: Somebody's uncle, once. Now it follows the light in front.
  es: Fue el tío de alguien. Ahora sigue a la luz que lleva delante.
icon: ra-death-skull
kind: spirit
wounds: 4
power: 1
skills: {will: 45, lore: 40, glamour: 40}
training: [haunting]
hand: {banish: 2, bind: 1, possess: 1, ward: 2, invoke: 2}
