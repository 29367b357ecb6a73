# Each Tactic is a quotation.
extends: tactic
layers:
  ghost: {icon: format-quote-close}
  ghost-above-odds: {icon: format-quote-close}
