name: Sabela
text:
  en: The village does not believe in witches, and comes to her by the back door.
  es: En la aldea nadie cree en meigas, y todos la visitan por la puerta de atrás.
icon: ra-cat
kind: human
wounds: 6
power: 3
skills: {will: 55, lore: 65, glamour: 50}
training: [arcana]
hand: {banish: 2, bind: 1, possess: 1, ward: 2, invoke: 2}
