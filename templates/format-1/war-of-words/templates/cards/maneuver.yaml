# A second rule under the band, as on a calling card.
extends: maneuver
layers:
  hairline: {box: [0, 27.9mm, 100%, 0.15mm], fill: trim, bleed: true}
small:
  layers:
    hairline: {box: [0, 16.3mm, 100%, 0.15mm]}
