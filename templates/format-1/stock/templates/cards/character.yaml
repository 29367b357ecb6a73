layers:
  paper: {fill: paper, bleed: true}
  band:
    box: [0, 0, 100%, 18mm]
    fill: band
    bleed: true
    clip: true
    layers:
      facet: {points: [[54mm, -14mm], [80mm, -14mm], [80mm, 18mm], [37.6mm, 18mm]], fill: facet}
      deep: {points: [[68mm, -14mm], [80mm, -14mm], [80mm, 18mm], [51.6mm, 18mm]], fill: deep}
  rule: {box: [0, 18mm, 100%, 0.5mm], fill: trim, bleed: true}
  emblem: {box: [4.4mm, 5mm, 8.6mm, 8.6mm], icon: "{{ card.icon }}", color: on-band}
  art: {box: [0, 0, 13.6mm, 18mm], image: "{{ card.art }}", bleed: true}
  title: {box: [14.5mm, 4mm, 44.6mm, 7mm], text: "{{ card.name }}", style: card-title, valign: bottom}
  kind: {box: [14.5mm, 11.4mm, 44.6mm, 6.4mm], text: "{{ card.kind }}", size: 8, bold: true, leading: 1, color: soft-on-band}
  skills:
    box: [4.5mm, 20.6mm, 54.5mm, 26mm]
    each: card.skills
    across: 2
    gap: 0.8mm
    most: 7mm
    fill: tint
    stroke: edge
    radius: 1mm
    layers:
      name: {box: [4%, 0, 68%, 100%], text: "{{ item.label }}", size: 8, min: 6, leading: 0.95, valign: middle}
      level: {box: [72%, 0, 24%, 100%], text: "{{ item.text }}", style: value, size: 10, align: right, valign: middle}
      blank: {box: [72%, 10%, 25%, 80%], fill: white, stroke: line, radius: 0.6mm, when: card.write_in}
  more-skills: {box: [4.5mm, 20.6mm, 54.5mm, 26mm], text: "{{ card.more_skills }}"}
  body:
    box: [4.5mm, 47.6mm, 54.5mm, 20.4mm]
    size: 8
    leading: 1.12
    paragraphs:
      lists: {each: card.lists, text: "**{{ item.label }}:** {{ item.text }}", space: 0.15}
      text: {text: "{{ card.text }}", italic: true, color: muted, space: 0.5}
  hand:
    box: [4.5mm, 68.4mm, 54.5mm, 7.4mm]
    each: card.hand
    across: 0
    most: 9mm
    layers:
      emblem: {box: [0, 0, 100%, 54%], icon: "{{ item.icon }}", color: "{{ item.color }}"}
      count: {box: [0, 54%, 100%, 46%], text: "{{ item.text }}", style: card-foot, bold: true, color: ink, align: center}
  wounds:
    box: [4.5mm, 77.4mm, 54.5mm, 7mm]
    when: card.track
    layers:
      label: {box: [0, 0, 15mm, 100%], text: "{$Wounds}", style: label, tracking: 0, color: bad, valign: middle}
      track: &track
        box: [15.4mm, 0, 39.1mm, 100%]
        each: card.track
        when: not card.long_track
        across: 0
        gap: 0.6mm
        most: 7mm
        fill: white
        stroke: bad
        radius: 0.8mm
      long-track: {<<: *track, when: card.long_track, across: 10, gap: 0.3mm, radius: 0.3mm}

# Changes for cards under 52 mm wide or 70 mm tall.
small:
  layers:
    kind: {size: 6.5}
    skills: {box: [4.5mm, 19.4mm, 54.5mm, 26.4mm], gap: 0.4mm}
    body: {box: [4.5mm, 46.2mm, 54.5mm, 24.4mm], leading: 1.02, paragraphs: {text: {space: 0.2}}}
    hand: {box: [4.5mm, 71mm, 54.5mm, 7.4mm]}
    wounds: {box: [4.5mm, 78.8mm, 54.5mm, 5.6mm]}
