# One file a character; its name is his id. He gets every Tactic whose `requires` he meets.
name: Sailor
icon: anchor
skills: {brawling: 65, cunning: 35}
hand: {attack: 3, defend: 1, trick: 1}    # without this, the game's standard hand
