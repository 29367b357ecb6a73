# The edges of a back are plain, or a printer's drift would mark the cards.
layers:
  ground: {fill: night, bleed: true}
  star: {box: [4.25mm, 7mm, 55mm, 55mm], shape: star, rays: 32, fill: night-ray}
  halo: {box: [12.25mm, 15mm, 39mm, 39mm], shape: ellipse, fill: night, stroke: emblem, line: 0.4}
  disc: {box: [14mm, 16.75mm, 35.5mm, 35.5mm], shape: ellipse, fill: night-disc, stroke: emblem, line: 1.3}
  emblem: {box: [20.25mm, 23mm, 23mm, 23mm], icon: "{{ game.icon }}", color: emblem}
  name:
    box: [5mm, 62mm, 53.5mm, 22mm]
    align: center
    valign: middle
    paragraphs:
      game: {text: "{{ game.name }}", style: card-title, size: 18, color: on-night}
      owner: {text: "{{ card.owner }}", style: label, size: 7.5, tracking: 0.14, color: emblem, space: 0.9}
