# The cards that players lay face down. A new one needs its cells in matrix.yaml and a basic Tactic.

attack:                  # the id, by which other files name it
  name: Attack
  text: Go for your target.
  icon: boxing-glove
  color: "#b3312a"
  aim: required          # must point at an opponent; or optional, or none
  basic: punch           # the Tactic played when none is chosen

defend:
  name: Defend
  text: Wait for their move.
  icon: shield
  color: "#1f5f9e"
  aim: optional
  basic: block

trick:
  name: Trick
  text: Fight with your wits.
  icon: drama-masks
  color: "#6c3a8e"
  aim: required
  basic: distract
