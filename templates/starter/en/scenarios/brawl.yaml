# A prepared fight. `deckgen build --scenario brawl` prints just what it needs.
name: The Brawl
text: The sailor has said something about the soup.
cast:
  - {character: sailor, intention: Reach the Door}
  - {character: cook, intention: Win the Fight}
