# Nothing frames a back, since a frame would show how far the printer drifted.
layers:
  ground: {fill: night, bleed: true}
  rays: {box: [0, 22mm, 100%, 30mm], shape: rays, rays: 20, fill: night-ray}
  halo: {box: [0, 16mm, 100%, 42mm], shape: ellipse, fill: night, stroke: emblem, line: 0.4}
  disc: {box: [0, 18mm, 100%, 38mm], shape: ellipse, fill: night-disc, stroke: emblem, line: 1.3}
  emblem: {box: [0, 25mm, 100%, 24mm], icon: "{{ game.icon }}", color: emblem}
  mark: {box: [0, 7mm, 100%, 6mm], icon: "{{ card.emblem }}", color: emblem}
  name:
    box: [6mm, 59.5mm, 51.5mm, 23mm]
    align: center
    valign: middle
    paragraphs:
      game: {text: "{{ game.name }}", style: card-title, size: 18, color: on-night}
      owner: {text: "{{ card.owner }}", style: label, size: 7.5, tracking: 0.14, color: emblem, space: 0.9}
