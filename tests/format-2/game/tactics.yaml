marsh-light:
  name: Marsh Light
  maneuver: attack
  skill: perception
  range: [0, 1]
  area: true
  cost: 1
  wounds: 1d2
  pierces: 1
  requires: {training: [marsh-lore]}
poultice:
  name: Poultice
  maneuver: endure
  skill: perception
  target: ally
  cost: 1
  heals: 2
  requires: {training: [marsh-lore]}
