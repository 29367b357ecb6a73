# The instructions under a fighter's Volleys on the game master's page.
first: {en: "{$Goal}: {errand}.", es: "{$Goal}: {errand}."}
then: {en: "Then {errand}.", es: "Después, {errand}."}
later: {en: "Once the {$goal} calls for it, {errand}.", es: "Cuando la {$goal} lo pida, {errand}."}

go: {en: "make for {zone}", es: "ve hacia {zone}"}
stay: {en: "stay in {zone}", es: "quédate en {zone}"}
work: {en: "work on {place} with {cards:or}", es: "trabaja en {place} con {cards:or}"}
go-work:
  en: "make for {zone}, and there work on {place} with {cards:or}"
  es: "ve hacia {zone} y trabaja allí en {place} con {cards:or}"
stay-work:
  en: "stay in {zone} and work on {place} with {cards:or}"
  es: "quédate en {zone} y trabaja en {place} con {cards:or}"
zone: {en: "{$zone} {n}", es: "la {$zone} {n}"}
named-zone: {en: "{name} ({n})", es: "{name} ({n})"}

unaimed: {en: "On the way, aim {cards:and} at nobody.", es: "De camino, no apuntes {cards:and} a nadie."}
cover: {en: "Aim {cards:and} at {names:or}, to cover them.", es: "Apunta {cards:and} a {names:or}, para darle cobertura."}
heal:
  en: "Aim {cards:and} at the most wounded of your {$side} in your {$zone}, if any, to heal them."
  es: "Apunta {cards:and} a quien más heridas tenga de tu {$side} en tu {$zone}, para curarle."

every-card: {en: every card, es: cada carta}
other-cards: {en: other cards, es: las demás cartas}
nearest: {en: "the nearest foe (the weakest, if several)", es: "al rival más cercano (al más débil, si hay varios)"}
quarry: {en: "{names:or}", es: "a {names:or}"}
aim: {en: "Aim {cards} at {whom}.", es: "Apunta {cards} {whom}."}
close-in: {en: "Aim {cards} at {whom}, and close in.", es: "Apunta {cards} {whom} y acércate."}
keep-away:
  en: "Aim {cards} at {whom}, and keep {n} {n:zone|zones} away."
  es: "Apunta {cards} {whom} y mantente a {n} {n:zona|zonas}."

leave: {en: "Once the {$goal} is achieved, leave the fight.", es: "Lograda la {$goal}, abandona el combate."}
fight-on:
  en: "Once the {$goal} is won or lost, take a new {$intention} and fight on."
  es: "Lograda o perdida la {$goal}, declara otra {$intention} y sigue luchando."
