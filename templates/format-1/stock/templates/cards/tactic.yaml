# Lengths are from the trim's top left, for a poker card; other sizes stretch them.
layers:
  paper: {fill: paper, bleed: true}
  ghost: {box: [27mm, 46mm, 33mm, 33mm], icon: "{{ card.icon }}", color: ghost, when: not card.odds}
  ghost-above-odds: {box: [34mm, 46mm, 25mm, 25mm], icon: "{{ card.icon }}", color: ghost, when: card.odds}
  band:
    box: [0, 0, 100%, 18mm]
    fill: band
    bleed: true
    clip: true
    layers:
      facet: {points: [[54mm, -14mm], [80mm, -14mm], [80mm, 18mm], [37.6mm, 18mm]], fill: facet}
      deep: {points: [[68mm, -14mm], [80mm, -14mm], [80mm, 18mm], [51.6mm, 18mm]], fill: deep}
  rule: {box: [0, 18mm, 100%, 0.5mm], fill: trim, bleed: true}
  emblem: {box: [4.4mm, 5mm, 8.6mm, 8.6mm], icon: "{{ card.emblem }}", color: on-band}
  title: {box: [14.5mm, 4mm, 44.6mm, 7mm], text: "{{ card.name }}", style: card-title, valign: bottom}
  kind: {box: [14.5mm, 11.8mm, 31mm, 5.4mm], text: "{{ card.kind }}", style: label, color: soft-on-band}
  medal:
    box: [45.6mm, 11.8mm, 13.6mm, 13.6mm]
    layers:
      ring: {shape: ellipse, fill: white, stroke: trim, line: 1.4}
      disc: {box: [7%, 7%, 86%, 86%], shape: ellipse, fill: tint}
      icon: {box: [18%, 18%, 64%, 64%], icon: "{{ card.icon }}", color: accent-text}
  roll: &stat
    box: [4.5mm, 20.6mm, 23.2mm, 9.8mm]
    fill: tint
    stroke: edge
    radius: 1.2mm
    layers:
      text:
        box: [3%, 5%, 94%, 90%]
        valign: middle
        align: center
        paragraphs:
          label: {text: "{{ card.roll.label }}", style: card-foot}
          value: {text: "{{ card.roll.text }}", style: value, size: 9.5, space: 0.05}
  stat:
    <<: *stat
    box: [28.4mm, 20.6mm, 16.6mm, 9.8mm]
    layers:
      text:
        box: [1%, 0, 98%, 100%]
        valign: middle
        align: center
        paragraphs:
          label: {text: "{{ card.stat.label }}", style: card-foot}
          value: {text: "{{ card.stat.text }}", style: value, size: 7.6, space: 0.2}
  body: &body
    box: [4.5mm, 32.6mm, 54.5mm, 46.6mm]
    when: not card.odds
    image: "{{ card.art }}"
    size: 9.5
    paragraphs:
      rules: {each: card.rules, text: "{{ item.text }}", bullet: "{{ item.icon }}", bullet_color: "{{ item.color }}", space: 0.2}
      tokens: {each: card.tokens, text: "{{ item.text }}", style: card-foot, size: 7.5, space: 0.3}
      text: {text: "{{ card.text }}", italic: true, space: 0.75}
      advantage: {text: "{{ card.advantage }}", bullet: rule-advantage, bullet_color: good, size: 8.5, space: 0.8}
      drawback: {text: "{{ card.drawback }}", bullet: rule-drawback, bullet_color: bad, size: 8.5, space: 0.25}
  body-above-odds: {<<: *body, box: [4.5mm, 32.2mm, 54.5mm, 39.2mm], size: 9, when: card.odds}
  odds:
    box: [4.5mm, 72.2mm, 54.5mm, 8.8mm]
    when: card.odds
    stroke: accent 55%
    radius: 1.2mm
    layers:
      grades:
        each: card.odds
        across: 0
        layers:
          label: {box: [0, 8%, 100%, 38%], text: "{{ item.label }}", style: card-foot, align: center}
          rolls: {box: [0, 42%, 100%, 52%], text: "{{ item.text }}", style: value, align: center, valign: middle}
          blank: {box: [10%, 42%, 80%, 50%], fill: white, stroke: line, radius: 0.6mm, when: card.write_in}
  foot-rule: {box: [4.5mm, 80mm, 54.5mm, 0], stroke: accent 35%, line: 0.4, when: not card.odds}
  needs: {box: [4.5mm, 80.2mm, 54.5mm, 5.2mm], text: "{{ card.needs }}", style: card-foot, valign: middle, when: not card.owner}
  foot:
    box: [4.5mm, 81.1mm, 54.5mm, 4.6mm]
    when: card.owner
    layers:
      owner: {box: [0, 0, 64%, 100%], text: "{{ card.owner }}", style: card-foot, bold: true, color: accent-text, valign: middle}
      needs: {box: [64%, 0, 36%, 100%], text: "{{ card.needs }}", style: card-foot, align: right, valign: middle}

# Changes for cards under 52 mm wide or 70 mm tall.
small:
  layers:
    band: {box: [0, 0, 100%, 12mm]}
    rule: {box: [0, 12mm, 100%, 0.5mm]}
    emblem: {box: [4.4mm, 4.4mm, 6.4mm, 6.4mm]}
    title: {box: [12mm, 4.2mm, 47mm, 7mm], valign: middle}
    kind: null
    medal: null
    roll: {box: [4.4mm, 13.4mm, 33mm, 7.8mm]}
    stat: {box: [38.4mm, 13.4mm, 20.7mm, 7.8mm]}
    body: &small-body
      box: [4.8mm, 22.2mm, 54.3mm, 54.6mm]
      image: ""
      leading: 1.06
      paragraphs: {rules: {space: 0}, tokens: null, text: {space: 0.25}, advantage: {space: 0.25}, drawback: {space: 0}}
    body-above-odds: {<<: *small-body, box: [4.8mm, 21.8mm, 54.3mm, 51.6mm]}
    odds:
      box: [4.4mm, 73.4mm, 54.8mm, 7.6mm]
      layers: {grades: {layers: {label: {box: [0, 5%, 100%, 45%]}}}}
    foot-rule: {box: [4.5mm, 77.4mm, 54.5mm, 0]}
    needs: {box: [4.5mm, 77.4mm, 54.5mm, 7mm]}
    foot: {box: [4.5mm, 81.1mm, 54.5mm, 3.3mm], layers: {owner: {box: [0, 0, 100%, 100%]}, needs: null}}
