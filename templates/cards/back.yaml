# The back of every card that is not a Maneuver: pale, so that none strays into a Volley.
extends: maneuver-back
layers:
  ground: {fill: day}
  rays: {fill: day-ray}
  halo: {fill: day, stroke: accent-text}
  disc: {fill: band, stroke: trim}
  emblem: {icon: "{{ card.icon }}", color: on-band, box: [0, 27mm, 100%, 20mm]}
  mark: {color: accent-text}
  name:
    paragraphs:
      game: {text: "{{ card.kind }}", color: accent-text}
      owner: {color: accent-text}
      title: {text: "{{ game.name }}", style: card-foot, size: 7.5, space: 0.5}
