# Lengths are from the trim's top left, for a poker card; other sizes stretch them.
layers:
  paper: {fill: paper, bleed: true}
  band:
    box: [0, 0, 100%, 27mm]
    fill: band
    bleed: true
    clip: true
    layers:
      facet: {points: [[50mm, -14mm], [80mm, -14mm], [80mm, 27mm], [29mm, 27mm]], fill: facet}
      deep: {points: [[66mm, -14mm], [80mm, -14mm], [80mm, 27mm], [45mm, 27mm]], fill: deep}
      watermark: {box: [37mm, 2mm, 24mm, 24mm], icon: "{{ card.icon }}", color: watermark, when: not card.art}
      art: {box: [41mm, 0, 22.5mm, 27mm], image: "{{ card.art }}", bleed: true}
  rule: {box: [0, 27mm, 100%, 0.5mm], fill: trim, bleed: true}
  emblem: {box: [4.4mm, 4.4mm, 8.6mm, 8.6mm], icon: "{{ card.icon }}", color: on-band}
  kind: {box: [14.5mm, 4.4mm, 26mm, 8.6mm], text: "{{ card.kind }}", style: label, color: soft-on-band, valign: middle}
  title: &title
    box: [4.5mm, 13.2mm, 54.5mm, 9.4mm]
    text: "{{ card.name }}"
    style: card-title
    size: 23
    valign: middle
    when: not card.art
  title-beside-art: {<<: *title, box: [4.5mm, 13.2mm, 35.5mm, 9.4mm], when: card.art}
  aim: &aim
    box: [4.5mm, 21.8mm, 54.5mm, 5mm]
    text: "{{ card.aim }}"
    style: card-foot
    color: soft-on-band
    valign: middle
    when: not card.art
  aim-beside-art: {<<: *aim, box: [4.5mm, 21.8mm, 35.5mm, 5mm], when: card.art}
  text: {box: [4.5mm, 28.2mm, 54.5mm, 8.4mm], text: "{{ card.text }}", italic: true, size: 9, leading: 1.1, valign: middle}
  heading:
    box: [4.5mm, 36.6mm, 54.5mm, 3mm]
    text: {en: If they show, es: Si el rival muestra}
    style: label
    color: accent-text
  row:
    box: [3.4mm, 39.6mm, 56.7mm, 39.2mm]
    each: card.row
    most: 8mm
    layers:
      stripe: {fill: tint, radius: 1mm, when: odd}
      line: {box: [1mm, 0, 54.7mm, 0], stroke: edge, line: 0.3}
      emblem: {box: [1.1mm, 10%, 3.8mm, 80%], icon: "{{ item.icon }}", color: "{{ item.color }}"}
      name: {box: [5.8mm, 0, 19.6mm, 100%], text: "{{ item.label }}", size: 8, bold: true, leading: 1, valign: middle}
      effect: {box: [25.6mm, 15%, 3.4mm, 70%], icon: "{{ item.mark }}"}
      phrase: {box: [29.8mm, 0, 26.4mm, 100%], text: "{{ item.text }}", size: 8, leading: 1, valign: middle}
  key: {box: [4.5mm, 79.3mm, 54.5mm, 3mm], text: "{{ card.key }}", style: card-foot}
  owner: {box: [4.5mm, 82.1mm, 54.5mm, 3.2mm], text: "{{ card.owner }}", style: card-foot, bold: true, color: accent-text, valign: bottom}

# Changes for cards under 52 mm wide or 70 mm tall.
small:
  layers:
    band: {box: [0, 0, 100%, 15.5mm], layers: {watermark: null, art: {box: [46mm, 0, 17.5mm, 11.4mm]}}}
    rule: {box: [0, 15.5mm, 100%, 0.5mm]}
    emblem: {box: [4.4mm, 4.4mm, 7mm, 7mm]}
    kind: null
    title: {box: [12.5mm, 4.2mm, 46.5mm, 7.4mm], size: 18}
    title-beside-art: {box: [12.5mm, 4.2mm, 33mm, 7.4mm], size: 18}
    aim: {box: [4.5mm, 11.6mm, 54.5mm, 3.6mm], size: 6}
    aim-beside-art: {box: [4.5mm, 11.6mm, 54.5mm, 3.6mm], size: 6}
    text: {box: [4.5mm, 16.4mm, 54.5mm, 7.4mm], size: 7.5}
    heading: {box: [4.5mm, 23.8mm, 54.5mm, 3.4mm]}
    row:
      box: [3.4mm, 27.2mm, 56.7mm, 50.4mm]
      layers:
        emblem: {box: [1mm, 10%, 3.4mm, 80%]}
        name: {box: [4.8mm, 0, 22mm, 100%], size: 6.8}
        effect: {box: [26.8mm, 15%, 3.4mm, 70%]}
        phrase: {box: [30.6mm, 0, 25.2mm, 100%], size: 6.8, min: 5}
    key: {box: [4.4mm, 78mm, 55mm, 3.4mm], size: 6}
    owner: {box: [4.5mm, 81mm, 54.5mm, 3.4mm]}
