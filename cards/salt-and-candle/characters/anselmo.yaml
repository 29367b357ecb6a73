name: Anselmo
text:
  en: A soldier turned sexton. He buried these people, and expects them to stay buried.
  es: Soldado metido a sacristán. Él los enterró, y enterrados los quiere.
icon: ra-shovel
kind: human
wounds: 5
armour: 1
power: 3
skills: {will: 60, lore: 55, glamour: 40, iron: 60}
training: [rites]
gear: [sword, powders]
hand: {banish: 2, bind: 1, possess: 1, ward: 2, invoke: 2}
