colors: {paper: accent 5%}
low_ink: {edge: black}
fonts: {title: FiraSans-Bold}
icons: {rule-wounds: bandage}
styles: {card-title: {size: 14}}
