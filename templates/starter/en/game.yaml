# Your game's settings. `deckgen validate` checks this folder and `deckgen build` prints it.
# Any text may come in two languages: {en: My Game, es: Mi juego}
format: 2
name: My Game
text: A brawl in three cards, to be changed into whatever you like.
icon: cards              # any Material Design Icons name

systems: [volley]        # add slots or duel to print their sheets too
volley: 3                # cards that each player lays face down in a Round
dice: d100-brp           # or d20, 2d6, d6-pool...: deckgen explain lists them
wounds: 3                # a fighter is out at this many
players: 2               # standard hands to print
hand: {attack: 2, defend: 2, trick: 1}
first_game: brawl        # the scenario that first-game.pdf teaches

tokens:
  edge:
    name: Edge
    icon: chevron-triple-up
    on: [attack]         # its holder's next Attack roll spends it...
    modifier: 20         # ...for this bonus

# What to print for a skill, a piece of gear or one of the engine's own words.
terms:
  brawling: Brawling
  cunning: Cunning
  # wounds: Bruises

print:
  paper: a4              # or letter
  backs: duplex          # or fold, or none
