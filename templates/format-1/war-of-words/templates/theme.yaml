# Tinted stationery, italic titles and sealing wax, laid over the stock theme.
colors:
  ink: "#2b2026"
  paper: "#fffdf9"
  band: accent 17%
  facet: none
  deep: none
  on-band: accent 78% black
  soft-on-band: accent 78% black
  watermark: accent 34%
  trim: accent
  tint: accent 8%
  night: "#3a1630"
  night-ray: "#8f2437"
  night-disc: "#a82c41"
  day: "#fbf1e4"
  emblem: "#ecc9a8"

fonts:
  title: {regular: Spectral-BoldItalic, italic: Spectral-Bold}

icons:
  rule-wounds: head-question
  kind-tactic: feather
  kind-intention: email-seal
