# The back of every card that is not a Maneuver. Its pale sun keeps it out of a Volley. Its ground is the
# Maneuvers', since a neighbour of another colour would leave a stripe on them when the printer drifts.
extends: maneuver-back
layers:
  star: {fill: day-ray, stroke: edge, rays: 16}
  halo: {fill: day, stroke: trim, line: 1.3, box: [9.25mm, 12mm, 45mm, 45mm]}
  disc: {fill: none, stroke: accent-text, line: 0.4, box: [11.25mm, 14mm, 41mm, 41mm]}
  emblem: {icon: "{{ card.icon }}", color: accent-text}
  name:
    paragraphs:
      game: {text: "{{ card.kind }}"}
      title: {text: "{{ game.name }}", style: card-foot, size: 7.5, color: on-night, space: 0.5}
