roll: highest of (skill)d6
difficulty: 4
grades:
  critical: {when: showing(6) >= 2, text: {en: two sixes, es: dos seises}}
  clean: {when: roll = 6, rank: special, name: {en: clean, es: limpio}}
  success: roll >= difficulty
  failure: otherwise
levels: 1 to 5
ten_points: 0.5
