title: {en: "The {$round}, step by step", es: "La {$round}, paso a paso"}
subtitle:
  en: "Commit in secret, reveal together, then make the best of it"
  es: "Decidid a ciegas, descubrid a la vez y sacad el mejor partido"
icon: kind-maneuver
zoom: 1.15
blocks:
  before:
    heading: {en: "Before you start", es: "Antes de empezar"}
    width: 55
    paragraph:
      en: >-
        Everyone says aloud a **{$final-intention}**: what he wants from this conflict.
        Agree what each one would mean, and who is on which {$side}.
      es: >-
        Cada cual declara una **{$final-intention}**: lo que quiere sacar del conflicto.
        Acordad qué supondría cada una y quién va en cada {$side}.
    list:
      - en: "Each {$round} you lay a **{$volley}**: {{ game.volley }} {$maneuver} cards from your {$hand}, face down and in order."
        es: "En cada {$round} colocas una **{$volley}**: {{ game.volley }} cartas de {$maneuver} de tu {$hand}, boca abajo y en orden."
      - en: "Everyone lays at once, **in silence**, within **{{ game.seconds }} seconds** ({{ game.seconds_per_card }} a card). A place left empty does nothing."
        es: "Todos a la vez, **en silencio** y en **{{ game.seconds }} segundos** ({{ game.seconds_per_card }} por carta). Un hueco vacío no hace nada."
      - en: "The cards are then turned one at a time. Each such step is one **{$beat}**, and all that is in it happens at once."
        es: "Luego las cartas se descubren de una en una. Cada paso es un **{$beat}**, y todo en él sucede a la vez."
  volleys: {figure: volleys, width: 45}
  beat:
    heading: {en: "Each {$beat}", es: "Cada {$beat}"}
    numbered: true
    list:
      - en: "**Point and turn.** All point at a {$target} together, then turn their next card. With two of you there is no need to point."
        es: "**Señala y descubre.** Todos señalan a la vez un {$target} y descubren su siguiente carta. Si sois dos, no hace falta señalar."
      - en: "**Read the {$effect}.** Find their {$maneuver} on your card. The emblem beside it is one of the three below, and the words are what that meeting adds: “You +20” goes on your roll."
        es: "**Lee el {$effect}.** Busca su {$maneuver} en tu carta. El símbolo es uno de los tres de abajo, y el texto, lo que añade ese cruce: «Tú +20» se suma a tu tirada."
      - en: "**Pick a {$tactic}** of that {$maneuver}, now that you have seen theirs. Heed its “only against”{{ ', and its range: how far off your target must be as the cards turn' if game.zones }}. {$Tactics} are never used up, and you may always do nothing."
        es: "**Elige una {$tactic}** de esa {$maneuver}, ahora que has visto la suya. Respeta su «solo contra»{{ ' y su rango: a qué distancia debe estar tu objetivo al descubrir' if game.zones }}. Las {$tactics} no se gastan, y siempre puedes no hacer nada."
      - en: "**Roll** {{ 'a d100: the number on that card or less succeeds, but never 96 or more' if game.d100 else 'a d' ~ game.die ~ ' and add the bonus on that card, to reach its target number' }}.{{ ' Add, and spend, every token of yours that names this card.' if game.tokens }}"
        es: "**Tira** {{ 'un d100: aciertas con el número de la carta o menos, nunca con 96 o más' if game.d100 else 'un d' ~ game.die ~ ' y suma el bono de la carta para alcanzar su dificultad' }}.{{ ' Suma y gasta cada ficha tuya que nombre esa carta.' if game.tokens }}"
      - en: "**Apply** every {$tactic} that worked, all together: its :rule-wounds: {$wounds} go on the {$target}.{{ ' Whoever has filled his track is out, and two can go out at once.' if game.wounds }} The table may also rule anyone out, or an {$intention} achieved or impossible."
        es: "**Aplica** a la vez cada {$tactic} lograda: lo que diga en :rule-wounds: {$wounds} va para el {$target}.{{ ' Quien llena su marcador queda fuera, y pueden caer dos a la vez.' if game.wounds }} La mesa también puede dejar a alguien fuera, o dar una {$intention} por lograda o imposible."
  immediate:
    heading: "{$Immediate}"
    icon: effect-immediate
    boxed: true
    width: 30
    style: small
    paragraph:
      en: "What the card says just happens. Skip steps 3 and 4: there is no {$tactic} and no roll."
      es: "Lo que dice la carta sucede sin más. Sáltate los pasos 3 y 4: no hay {$tactic} ni tirada."
  parallel:
    heading: "{$Parallel}"
    icon: effect-parallel
    boxed: true
    width: 28
    style: small
    paragraph:
      en: "Neither stops the other. Each rolls on his own, and both may work."
      es: "Ninguno detiene al otro. Cada cual tira por su cuenta, y ambos pueden lograrlo."
  opposed:
    heading: "{$Opposed}"
    icon: effect-opposed
    boxed: true
    width: 42
    style: small
    paragraph:
      en: >-
        You must succeed and also beat their roll: {{ 'the better grade wins, then the higher roll' if game.d100 else 'the higher total wins' }}.
        {{ 'Equal grades go to a card that need not aim.' if defender_wins else 'On a tie neither works.' }}
      es: >-
        Debes acertar y además superar su tirada: {{ 'gana el mejor grado y, si es igual, la tirada más alta' if game.d100 else 'gana el total más alto' }}.
        {{ 'A igual grado gana la carta que no necesita apuntar.' if defender_wins else 'Si empatáis, nadie lo logra.' }}
  results:
    heading: {en: "After the last card: {$results}", es: "Tras la última carta: {$results}"}
    list:
      - en: "Say whether your {$intention} is **open**, **achieved** or **impossible**. If it is open, keep it{{ ', change it' if free_change }} or leave. If not, take a new one or leave. Nobody leaves by choice at any other time."
        es: "Di si tu {$intention} está **abierta**, **lograda** o es **imposible**. Si sigue abierta, mantenla{{ ', cámbiala' if free_change }} o abandona. Si no, elige otra o abandona. Nadie abandona por gusto en otro momento."
      - en: "Take your cards back and lay a new {$volley}. **When one {$side} is left**, the conflict ends, and those still in achieve their {$intentions}, unless ruled impossible."
        es: "Recoge tus cartas y coloca otra {$volley}. **Cuando queda un solo {$side}** acaba el conflicto, y quienes siguen en él logran sus {$intentions}, salvo las imposibles."
  talk:
    heading: {en: Talk, es: Hablar}
    icon: rule-talk
    width: 50
    style: small
    list:
      - en: "Out of character, talk freely once the cards are laid."
        es: "Fuera del personaje, hablad cuanto queráis con las cartas ya puestas."
      - en: "{{ 'In character, precise instructions take ' ~ instructs ~ '.' if instructs }}"
        es: "{{ 'En el personaje, dar instrucciones precisas exige ' ~ instructs ~ '.' if instructs }}"
      - en: "{{ 'Sharing what you know of the wider scene takes ' ~ informs ~ '.' if informs }}"
        es: "{{ 'Contar lo que sabes de la escena exige ' ~ informs ~ '.' if informs }}"
      - en: "Changing your {$intention} in mid-{$round} costs that card: it must do nothing, or be {$immediate}."
        es: "Cambiar de {$intention} en plena {$round} cuesta esa carta: debe no hacer nada, o tener {$effect} {$immediate}."
  groups:
    heading: {en: "More than two: {$mixed}", es: "Más de dos: {$mixed}"}
    icon: effect-mixed
    width: 50
    style: small
    list:
      - en: "Your card meets the opponent at whom you point, and any who point at you, or at an ally whom you cover by pointing at him. All other pairs are {$parallel}."
        es: "Tu carta se cruza con el rival al que señalas y con quien te señale a ti o al aliado que cubres al señalarlo. El resto va en {$parallel}."
      - en: "Roll once, with the best of those modifiers, and win every {$opposed} pair that you are in."
        es: "Tira una vez, con el mejor de esos modificadores, y gana todos tus cruces de {$effect} {$opposed}."
      - en: "A **squad** lays one {$volley} and rolls once, with a bonus of {{ game.squad_bonus }} for each member in it beyond the first."
        es: "Una **escuadra** coloca una sola {$volley} y tira una vez, con un bono de {{ game.squad_bonus }} por cada miembro además del primero."
