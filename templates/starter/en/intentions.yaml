# What a fighter wants from the conflict. Blank cards are printed too.

win:
  name: Win the Fight
  icon: trophy
  text: Be the last one standing.

leave:
  name: Reach the Door
  icon: exit-run
  text: Get out before the watch arrives.
