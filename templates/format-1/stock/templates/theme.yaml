# What the first release's theme had otherwise. Like the faces beside it, it never changes.
colors:
  ink: "#1d2027"
  muted: "#5d616b"
  line: "#b9b6ad"
  gold: "#c9a558"
  good: "#1b7560"
  bad: "#b3312a"
  paper: "#fbf8f0"          # a card's face
  band: accent              # behind a title
  facet: accent 88% black   # the band's two shades
  deep: accent 74% black
  on-band: on-accent
  soft-on-band: on-accent 82% accent
  watermark: on-accent 19% accent
  ghost: accent 7% paper    # an emblem behind a card's text
  trim: gold                # the rule under a band
  tint: accent 10%          # panels
  stripe: accent 6%         # every other row
  edge: none                # the outline that stands in for a fill in low ink
  night: "#171b24"          # the ground of every back
  night-ray: gold 34% night
  night-disc: accent 42% night
  on-night: "#f6f0e0"
  day: "#ece3cc"            # the sun on the backs of other cards
  day-ray: gold
  emblem: gold
  # Boards, tokens and diagrams
  used: "#1f5f9e"
  moved: "#a8630c"
  linked: "#1b7560"
  initiative: "#6c3a8e"
  vacant: "#eeece6"         # a slot in which a fighter has no Action
  fighter-1: "#1f5f9e"
  fighter-2: "#b3312a"
  fighter-3: "#1b7560"
  fighter-4: "#a8630c"
  fighter-5: "#6c3a8e"
  fighter-6: "#a83a63"
  fighter-7: "#55661c"
  fighter-8: "#3d4654"

low_ink:
  muted: "#44474f"
  line: "#8b8d92"
  paper: none
  band: none
  facet: none
  deep: none
  on-band: ink
  soft-on-band: muted
  watermark: none
  ghost: none
  trim: ink
  tint: none
  stripe: none
  edge: "#6d7078"
  night: none
  night-ray: none
  night-disc: none
  on-night: ink
  day: none
  day-ray: none
  emblem: ink
  vacant: none

styles:
  label: {size: 6.2}
  card-title: {size: 15}
