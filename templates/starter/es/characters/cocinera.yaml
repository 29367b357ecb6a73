# `deckgen library cocinera` imprime solo sus cartas.
name: Cocinera
icon: chef-hat
skills: {pelea: 50, astucia: 60}
gear: [taburete]
