# What happens when two Maneuvers meet. Give each pair once, either way round.
#   parallel   each rolls alone
#   opposed    they roll against each other, and at most one works
#   immediate  nobody rolls: the cell just happens

attack:
  attack: parallel
  defend: {effect: opposed, modifier: {defend: 20}}    # Defend rolls at +20
  trick: parallel

defend:
  defend: {effect: immediate, text: Both wait.}
  trick: {effect: immediate, text: The trick works., wounds: {defend: 1}}    # Defend takes a wound

trick:
  trick: opposed
