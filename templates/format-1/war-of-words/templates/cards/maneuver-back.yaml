# A wax seal.
extends: maneuver-back
layers:
  star: {shape: ellipse, box: [9.25mm, 12mm, 45mm, 45mm]}
  halo: {fill: night-ray}
