layers:
  paper: {fill: paper, bleed: true}
  band:
    box: [0, 0, 100%, 41mm]
    fill: band
    bleed: true
    clip: true
    layers:
      star: {box: [5.75mm, -1.5mm, 52mm, 52mm], shape: star, fill: deep}
      ring: {box: [19.25mm, 12mm, 25mm, 25mm], shape: ellipse, fill: band, stroke: emblem, line: 1.2}
      icon: {box: [23.75mm, 16.5mm, 16mm, 16mm], icon: "{{ card.icon }}", color: on-band}
      art: {box: [0, 11.5mm, 100%, 29.5mm], image: "{{ card.art }}", bleed: true}
  rule: {box: [0, 41mm, 100%, 0.5mm], fill: trim, bleed: true}
  kind:
    box: [4.5mm, 4.4mm, 54.5mm, 5.6mm]
    text: "{{ card.kind }}"
    style: label
    size: 7.5
    tracking: 0.14
    color: on-band
    align: center
    valign: middle
  body:
    box: [5mm, 48mm, 53.5mm, 29.5mm]
    align: center
    paragraphs:
      title: {text: "{{ card.name }}", style: card-title, size: 17, color: accent-text}
      text: {text: "{{ card.text }}", italic: true, size: 10, space: 0.8}
  lines:
    box: [6mm, 43mm, 51.5mm, 32mm]
    when: not card.name
    layers:
      first: {box: [0, 30%, 100%, 0], stroke: line}
      second: {box: [0, 60%, 100%, 0], stroke: line}
      third: {box: [0, 90%, 100%, 0], stroke: line}
  states:
    box: [6mm, 78mm, 51.5mm, 6mm]
    each: card.states
    across: 0
    layers:
      tick: {box: [1.5mm, 1mm, 4mm, 4mm], fill: white, stroke: accent-text, radius: 0.6mm}
      name: {box: [6.8mm, 0, 19mm, 100%], text: "{{ item.text }}", size: 8, color: muted, valign: middle}
