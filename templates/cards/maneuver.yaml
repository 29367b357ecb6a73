# Lengths are from the trim's top left, for a poker card; other sizes stretch them.
layers:
  paper: {fill: paper, bleed: true}
  frame:
    box: &picture [4.5mm, 15mm, 54.5mm, 21.4mm]
    crowded: shrink
    when: not card.art
    shape: arch
    radius: 13mm
    fill: tint
    pattern: sunburst
    color: ray
    line: 0.35
    layers:
      outline: {shape: arch, radius: 13mm, stroke: trim, line: 1}
      ring: {box: [0, 3.5%, 100%, 93%], shape: ellipse, fill: white, stroke: trim, line: 0.4}
  band:
    box: [0, 0, 100%, 14.2mm]
    fill: band
    bleed: true
    layers:
      facet: {points: [[50mm, -14mm], [80mm, -14mm], [80mm, 100%], [36mm, 100%]], fill: facet}
      deep: {points: [[66mm, -14mm], [80mm, -14mm], [80mm, 100%], [52mm, 100%]], fill: deep}
      watermark: {box: [4.5mm, 18.2mm, 54.5mm, 15mm], crowded: shrink, icon: "{{ card.icon }}", color: watermark, when: not card.art}
      art: {box: *picture, crowded: shrink, image: "{{ card.art }}"}
  emblem: {box: [4.5mm, 4.6mm, 8.6mm, 8.6mm], icon: "{{ card.icon }}", color: on-band}
  title: &title
    box: [14.6mm, 3.8mm, 44.4mm, 7mm]
    text: "{{ card.name }}"
    style: card-title
    size: 19
    min: 6
    valign: middle
    when: not card.art
  title-beside-art: {<<: *title, when: card.art}
  aim: &aim
    box: [14.6mm, 11.2mm, 44.6mm, 3mm]
    text: "{{ card.aim or card.kind }}"
    style: card-foot
    color: soft-on-band
    valign: middle
    when: not card.art
  aim-beside-art: {<<: *aim, when: card.art}
  text:
    box: [4.5mm, 36.4mm, 54.5mm, 6.6mm]
    crowded: rise
    text: "{{ card.text }}"
    italic: true
    leading: 1.02
    align: center
    valign: middle
  heading:
    box: [4.5mm, 43mm, 54.5mm, 3mm]
    crowded: rise
    text: {en: If they show, es: Si el rival muestra}
    style: label
    when: card.all_even
  row:
    box: [4.5mm, 42.4mm, 54.5mm, 36mm]
    crowded: grow
    each: card.groups
    # Headings and second lines need less than a row, which leaves the rows more air.
    tall: >-
      0.8 if not item.mark
      else 2.0 if item.text | length > 32
      else 1.65 if item.text | length > 18 or item.label | length > 16
      else 1.0
    most: 4.6mm
    layers:
      stripe: {fill: none, when: odd}
      group: {text: "{{ item.label }}", style: label, color: ink, leading: 1, valign: bottom, when: not item.mark}
      line: {box: [46%, 62%, 54%, 0], stroke: trim, line: 0.4, when: item.label and not item.mark}
      emblem: {box: [0, 4%, 3.4mm, 92%], icon: "{{ item.icon }}", color: "{{ item.color }}"}
      name: {box: [4.4mm, 0, 20.2mm, 100%], text: "{{ item.label }}", size: 8, bold: true, leading: 1, valign: middle, when: item.mark}
      effect: {box: [25mm, 10%, 2.8mm, 80%], icon: "{{ item.mark }}"}
      phrase: {box: [28.6mm, 0, 26mm, 100%], text: "{{ item.text }}", size: 8, leading: 1, valign: middle}
  rule: {box: [4.5mm, 78.8mm, 54.5mm, 0.12mm], fill: edge}
  key: {box: [4.5mm, 79.2mm, 54.5mm, 3mm], text: "{{ card.key }}", style: card-foot, valign: middle}
  owner: {box: [4.5mm, 82mm, 54.5mm, 2.8mm], text: "{{ card.owner }}", style: card-foot, bold: true, valign: middle}
  kind:
    box: [27mm, 82mm, 32mm, 2.8mm]
    text: "{{ card.note or (card.kind if card.aim) }}"
    style: card-foot
    align: right
    valign: middle
    when: card.owner | length < 18

# Changes for cards under 52 mm wide or 70 mm tall.
small:
  layers:
    frame: {box: &small-picture [4.5mm, 15.6mm, 54.5mm, 18mm]}
    band:
      layers:
        watermark: {box: [4.5mm, 18.3mm, 54.5mm, 12.6mm]}
        art: {box: *small-picture}
    emblem: {box: [4.5mm, 4.4mm, 7mm, 7mm]}
    title: &small-title {box: [12.6mm, 4.4mm, 46.5mm, 7.2mm], size: 18}
    title-beside-art: *small-title
    aim: &small-aim {box: [4.5mm, 11.6mm, 54.5mm, 3.6mm], size: 6}
    aim-beside-art: *small-aim
    text: {box: [4.5mm, 33.6mm, 54.5mm, 6.6mm], size: 7}
    heading: {box: [4.5mm, 40mm, 54.5mm, 3.4mm]}
    row:
      box: [4.5mm, 40mm, 54.5mm, 37.6mm]
      tall: item.text | length > (18 if '·' in item.text else 16) or item.label | length > 16
      most: 6.4mm
      layers:
        line: {box: [62%, 50%, 38%, 0]}
        emblem: {box: [0, 4%, 3.2mm, 92%]}
        name: {box: [3.8mm, 0, 21.4mm, 100%], size: 6.5, min: 6, leading: 0.98}
        effect: {box: [25.2mm, 10%, 3mm, 80%]}
        phrase: {box: [28.8mm, 0, 25.9mm, 100%], size: 6.2, min: 5.5, leading: 0.98}
    rule: {box: [4.5mm, 77.8mm, 54.5mm, 0.15mm]}
    key: {box: [4.4mm, 78.2mm, 55mm, 6.3mm], size: 6, leading: 1}
    owner: null
    kind: null
