extends: tactic
layers:
  title: {caps: true}
  ghost: null
  body: {paragraphs: {text: {italic: false}}}
  stamp: {box: [24mm, 76mm, 35mm, 3.5mm], text: "No. {{ card.id }}", style: card-foot, before: needs}
