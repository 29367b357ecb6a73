observe: {attack: {effect: opposed, modifier: {observe: 10}, gain: {observe: grip}}}
