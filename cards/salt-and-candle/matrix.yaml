# A five-pointed star. In the order Ward, Banish, Possess, Invoke, Bind, and round again,
# each Maneuver has the better of the next two.
# The numbers are tuned together: after changing one, run `deckgen simulate` (docs/salt-and-candle.md).

ward:
  ward: parallel
  banish: {effect: opposed, modifier: {ward: 20, banish: -20}}
  possess:
    effect: immediate
    text: {en: The circle burns., es: El círculo quema.}
    wounds: {possess: 1}
    clear: {possess: grip}
  invoke: {effect: parallel, gain: {invoke: true-name}}
  bind:
    effect: immediate
    text: {en: The circle is a cage., es: El círculo es una jaula.}
    wounds: {ward: 1}

banish:
  banish: parallel
  possess: {effect: opposed, modifier: {banish: 10, possess: -10}}
  invoke: {effect: parallel, modifier: {banish: 10}}
  bind: {effect: opposed, modifier: {bind: 20, banish: -20}}

possess:
  possess: opposed
  invoke:
    effect: immediate
    text: {en: The wrong thing answers., es: Responde quien no debía.}
    wounds: {invoke: 1}
    clear: {invoke: verse}
  bind: {effect: opposed, modifier: {possess: 20}}

invoke:
  invoke: parallel
  bind: {effect: opposed, modifier: {invoke: 20, bind: -20}}

bind:
  bind: opposed
