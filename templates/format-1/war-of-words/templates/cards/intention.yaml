extends: intention
layers:
  band: {layers: {star: {fill: watermark}, ring: {fill: paper, stroke: trim}}}
