extends: round
blocks:
  ours: {heading: Table manners, paragraph: "No phones for {{ game.seconds }} seconds."}
