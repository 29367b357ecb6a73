format: 1
extends: fog-of-war
name: {en: Kept, es: Guardado}
color: "#225544"
lang: es
players: 2
blank_intentions: 1
rules: [free-change]
tokens:
  grip: {name: Grip, icon: hand-back-left, on: [attack], modifier: 10, wounds: 1, max: 2}
terms: {wounds: {en: hurts, es: daños}}
print: {paper: letter, card_size: 60x90mm, bleed: 1mm, backs: fold, flip: short, back_offset: "1,-1", ink: low}
