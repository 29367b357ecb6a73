name: The Sluice
rules: [close-in, aimed-modifier]
zones: [Dyke, Gatehouse]
places:
  wheel: {name: Wheel, zone: Gatehouse, steps: 2, skill: grit, by: [observe, reposition]}
cast:
  - {character: Orla, side: party, zone: 2, intention: Seize the Prize, goal: [wheel, Dyke], decisive: true}
  - {character: Tomás, side: party, zone: 2, intention: Cover her, goal: {protect: Orla}, hurt: 1}
  - {character: guard, name: Watch, count: 2, side: watch, zone: 2, intention: Buy Time, goal: {last: 3}, decisive: true, gm: true}
