# Once the cards are turned, each player picks a Tactic of the Maneuver that he played.
# Cards print the numbers from the data, so keep them out of the text.

punch:
  name: Punch
  maneuver: attack
  text: Plain, honest and **straight to the nose**.    # **bold** and *italic* work
  advantage: A clean hit hurts.
  drawback: Everyone expects it.
  skill: brawling        # what it rolls
  wounds: 1/2/3          # on a success, a special and a critical

swing-a-stool:
  name: Swing a Stool
  maneuver: attack
  text: The furniture takes your side.
  advantage: Always hurts a lot.
  drawback: Slow.
  skill: brawling
  modifier: -20
  wounds: 2
  requires: {gear: [stool]}    # only characters who carry one get this card

block:
  name: Block
  maneuver: defend
  text: Arms up, chin down.
  advantage: Sets up your next attack.
  drawback: Hurts nobody.
  skill: brawling
  gain: [edge]           # a token from game.yaml

hit-back:
  name: Hit Back
  maneuver: defend
  text: Duck, and come up swinging.
  advantage: Defends and hurts at once.
  drawback: Riskier than a block.
  skill: brawling
  modifier: -20
  against: [attack]      # only when the opponent shows one of these
  wounds: 1
  requires: {skills: {brawling: 60}}

distract:
  name: Distract
  maneuver: trick
  text: "*Look behind you!*"    # quote a text that starts with * or holds a colon
  advantage: Sets up your next attack.
  drawback: Hurts nobody.
  skill: cunning
  modifier: 10
  gain: [edge]
