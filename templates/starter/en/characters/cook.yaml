# `deckgen library cook` prints her cards alone.
name: Cook
icon: chef-hat
skills: {brawling: 50, cunning: 60}
gear: [stool]
