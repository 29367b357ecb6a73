title: "{{ name }}"
subtitle: {en: "Your first game of {{ game.name }}. All its rules are on this page.", es: "Vuestra primera partida de {{ game.name }}. Aquí está todo."}
icon: "{{ game.icon }}"
compact: true
headed: false
zoom: 1.08
spread: 9
blocks:
  story: {figure: title, caption: "{{ story }}", width: 70}
  hand: {figure: hand, width: 30}
  goals: {figure: goals, space: 4}
  print:
    heading: {en: Print and cut, es: Imprimid y recortad}
    style: small
    width: 50
    space: 5
    paragraph:
      en: "{{ printing }} Find a pencil, a few coins and {{ dice.equipment }}."
      es: "{{ printing }} Buscad un lápiz, unas monedas y {{ dice.equipment }}."
    table: to_print
  setup:
    heading: {en: Set the table, es: Preparad la mesa}
    style: small
    width: 50
    numbered: true
    list:
      - en: "Each choose a {$fighter}. Lay their **playbook** face up, and hold their cards (the {$maneuvers}) so that only you see them."
        es: "Elegid personaje. Poned su **guía** a la vista y sujetad sus cartas (las {$maneuvers}) sin enseñarlas."
      - en: "Sit {{ 'across' if mat else 'around' }} the **mat**.{{ ' Each put a different coin on it where you start.' if game.zones }}"
        es: "Sentaos {{ 'a ambos lados' if mat else 'alrededor' }} del **tapete**.{{ ' Poned una moneda por personaje en su zona inicial.' if game.zones }}"
      - en: "One of you writes each card in the **log**, as page {{ log_page }} explains."
        es: "Alguien anota cada carta en el **registro**, como explica la página\u00a0{{ log_page }}."
  round:
    heading: {en: "Play a {$round}", es: "Jugad una {$round}"}
    space: 5
    style: small
    paragraph:
      en: "In silence, each of you lays **{{ game.volley }} cards face down** {{ 'on the mat' if mat else 'in a row' }}, in the order that you want. Once all are laid, none may be changed. Then play them from number 1, one **{$beat}** each:"
      es: "En silencio, cada cual coloca **{{ game.volley }} cartas boca abajo** {{ 'en el tapete' if mat else 'en fila' }}, en el orden que quiera. Una vez puestas todas, ya no se cambian. Jugadlas desde el número 1, una por **{$beat}**:"
    numbered: true
    list:
      - en: "**Turn** your cards at the same time.{{ ' Just before, if you mean to work, call it: point at the place.' if sites }}{{ ' For a row that helps you or an ally, point at them first.' if helps }}"
        es: "**Descubrid** las cartas a la vez.{{ ' Justo antes, si vas a trabajar, anúncialo: señala el lugar.' if sites }}{{ ' Para una fila que te ayude a ti o a un aliado, señala antes a quién.' if helps }}"
      - en: "**Look it up** on your playbook: the rows of your card, the column of theirs. Do what any grey cell says. If grey covers all your card’s rows, the {$beat} ends; otherwise go on. The cards’ own text just helps you to plan."
        es: "**Busca** en tu guía las filas de tu carta y la columna de la suya. Lo gris ocurre. Si toda la columna es gris, el {$beat} acaba; si no, elige fila. El texto de las cartas solo ayuda a planear."
      - en: "**Choose a row** (a {$tactic}) that is not blank there{{ ' and is within reach' if game.zones }}, or do nothing. Nobody goes first: each put a finger on a row, then read them out. Rows are never used up."
        es: "**Elige una fila** (una {$tactic}) que no esté vacía ahí{{ ' y que alcance' if game.zones }}, o no hagas nada. Nadie va primero: poned un dedo en la fila y leedlas luego en voz alta. Las filas no se gastan."
      - en: "**Roll** {{ dice.how_to_roll }}. The number already counts your {$skill} and both cards{{ ': add only your tokens to it' if game.tokens }}. “Always” works with no roll."
        es: "**Tira** {{ dice.how_to_roll }}. El número ya incluye tu {$skill} y las dos cartas{{ ': súmale solo tus fichas' if game.tokens }}. «Siempre» se logra sin tirar."
      - en: "**If it worked, do all that your row says;** if not, none of it. Both rows happen at once, so being hit does not stop you. “Deal 1” costs your foe a box of {$wounds}, and “Give” hands them a {$token}; “Take” and “Gain” fall on you."
        es: "**Si la logras, haz todo lo que dice tu fila;** si no, nada. Ambas ocurren a la vez: que te den no te detiene. «Causas» (el número indica {$wounds}) y «le das» recaen en tu rival; «sufres», «recibes» y «ganas», en ti."
  cells:
    figure: effects
    width: 62
    space: 5
    caption:
      en: "If your foe does nothing{{ ' or closes in' if closes_in }}, ignore the ring. Then, if your row says “always” anywhere, it works; otherwise roll."
      es: "Si tu rival no hace nada{{ ' o se acerca' if closes_in }}, ignora el aro. En ese caso, si tu fila dice «siempre» en alguna columna, la logras; si no, tira."
  example: {when: example, heading: {en: An example, es: Un ejemplo}, paragraph: "{{ example }}", style: small, boxed: true, width: 38}
  dice:
    heading: {en: Dice, es: Los dados}
    icon: rule-roll
    width: 50
    space: 6
    style: small
    paragraph:
      en: >-
        {{ dice.how_to_read }} {{ dice.boon_rule if game.boons }}
        {{ 'Where a row has several amounts, the foot of the playbook says which.' if graded }}
        {{ 'A ' ~ fumble if fumble else 'A bad roll' }} only fails: nothing worse comes of it.
      es: >-
        {{ dice.how_to_read }} {{ dice.boon_rule if game.boons }}
        {{ 'Si una fila da varias cantidades, el pie de la guía dice cuál vale.' if graded }}
        {{ 'Una ' ~ fumble if fumble else 'Una mala tirada' }} solo falla: no pasa nada peor.
  tokens:
    when: game.tokens
    heading: "{$Tokens}"
    icon: kind-token
    width: 50
    space: 6
    style: small
    paragraph:
      en: "A {$token} arrives as the {$beat} ends: put a coin on its place on your playbook. {{ 'Hold one of each kind, or as many as its place says' if stacks else 'Hold one of each kind' }}; another is lost. **When you roll,** spend every {$token} that names your card, good or bad, and add it to your number. “Deal more” or “less” counts only on a row that says Deal. “Shed” removes it."
      es: "Llegan al acabar el {$beat}: pon una moneda en su hueco de tu guía. {{ 'Máximo una por hueco, o las que este diga' if stacks else 'Máximo una por hueco' }}. Cada hueco nombra unas cartas: **al tirar** con una, suma la {$token} a tu número, sea buena o mala, y gástala. «Causas más» o «menos» solo cuenta si tu fila causa daño. «Descartas» la quita."
  zones:
    when: game.zones
    heading: "{$Zones}"
    icon: kind-zone
    width: 50
    space: 5
    style: small
    paragraph:
      en: >-
        Count reach as the cards turn: the next {$zone} is 1 away, and a row with no reach works from anywhere. Moves come last, said together:
        go either way, and nobody blocks you; or stay, and the rest of your row still happens. {{ '“Follow them” copies their move.' if mirrors }}
        {{ 'If you would swap places by both closing in, only ' ~ first ~ ' moves.' if closes_in and not group }}
      es: >-
        El alcance se cuenta al descubrir: la {$zone} vecina está a 1, y una fila sin alcance vale desde donde sea. Te mueves al final (decidlo a la vez),
        hacia donde quieras y sin que nadie te lo impida; si te quedas, el resto de tu fila vale igual. {{ '«Lo sigues» copia su movimiento.' if mirrors }}
        {{ 'Si al acercaros los dos os cruzarais, solo se mueve ' ~ first ~ '.' if closes_in and not group }}
  work:
    when: sites
    heading: {en: "Work: {{ sites }}", es: "Trabajar: {{ sites }}"}
    icon: mark-target
    width: 50
    space: 5
    style: small
    paragraph:
      en: "{{ 'You must be there already, with' if game.zones else 'You need' }} a card that has a **Work** row. Call it before you turn, then choose that row and roll. Having called, you may switch only to a row with no reach that leaves your foe alone. If the work succeeds and you take no {$wounds} in that {$beat}, mark a {$step} on the mat and on your playbook. A column that is all grey marks none. {$Steps} are never lost."
      es: "{{ 'Debes estar ya allí, con' if game.zones else 'Necesitas' }} una carta que tenga fila de **Trabajar**. Anúncialo antes de descubrir, elige esa fila y tira. Ya anunciado, solo puedes cambiarla por una sin alcance que no afecte al rival. Si logras el trabajo sin sufrir {$wounds} en ese {$beat}, marca un {$step} en el tapete y en tu guía. Con la columna toda gris no marcas. Los {$steps} no se pierden."
  power:
    when: power
    space: 5
    style: small
    paragraph:
      en: ":rule-cost: **{$Power}.** A row that says “Pay” costs that much, even if it fails: mark it off on your playbook. You cannot choose a row that you cannot pay for, and what you spend does not come back."
      es: ":rule-cost: **{$Power}.** Una fila que dice «Pagas» cuesta eso aunque falles: táchalo en tu guía. No puedes elegir una fila que no puedas pagar, y lo gastado no vuelve."
  group:
    when: group
    space: 5
    style: small
    paragraph:
      en: ":effect-mixed: **More than two.** All point at a foe before turning. Your card meets theirs, and those that point at you; with none, use the last column. Roll once, with {{ 'the number under the card that you point at, or else ' if aimed }}your best number, and beat every ringed roll. Skip the roll only if all those columns are grey."
      es: ":effect-mixed: **Más de dos.** Antes de descubrir, todos señalan a un rival. Tu carta se cruza con la suya y con las que te señalan; si no hay, usa la última columna. Tira una vez, con {{ 'el número de la carta que señalas o, si no, ' if aimed }}tu mejor número, y supera cada tirada con aro. Solo si todas son grises no tiras."
  winning:
    when: decisive
    heading: {en: Who wins, es: Quién gana}
    space: 5
    style: small
    list:
      - en: "**Whoever meets their {$goal} first has won,** whatever happens next: you may stop, and leave the rest of the log blank. If a {$round} ends with no winner, take back all your cards and play another, or give up. Everything else stays as it is."
        es: "**Quien cumple antes su {$goal} ha ganado,** pase lo que pase: podéis parar y dejar en blanco el resto del registro. Si una {$round} acaba sin ganador, recoged las cartas y jugad otra, salvo que alguien abandone. Lo demás se queda como está."
      - en: "{{ 'Cross off a box for each point of harm' if game.wounds else 'Harm is as your own role-playing game has it' }}. **{{ 'With the last box' if game.wounds else 'If it fells you,' }} you are out,** and {{ 'the last side left' if group else 'your foe' }} wins. If both go out, or both meet their {$goals}, in the same {$beat}, nobody does. A {$round} ends after its last {$beat}."
        es: "{{ 'Tacha una casilla por cada punto de daño' if game.wounds else 'El daño es el de vuestro juego de rol' }}. **{{ 'Con la última' if game.wounds else 'Si te derriba,' }} quedas fuera** y {{ 'el último bando en pie' if group else 'tu rival' }} gana. Si los dos caéis, o cumplís la {$goal}, en el mismo {$beat}, nadie gana. La {$round} acaba después de su último {$beat}."
  last-standing:
    when: not decisive
    heading: {en: Who wins, es: Quién gana}
    space: 5
    style: small
    list:
      - en: "**When a {$round} ends,** take back all your cards and play another, or give up. Everything else stays as it is."
        es: "**Al acabar la {$round},** recoged todas las cartas y jugad otra, salvo que alguien abandone. Lo demás se queda como está."
      - en: "{{ 'Cross off a box for each point of harm' if game.wounds else 'Harm is as your own role-playing game has it' }}. **{{ 'With the last box' if game.wounds else 'If it fells you,' }} you are out.** The last {$side} left wins, and gets what it came for. If nobody is left, nobody does."
        es: "{{ 'Tacha una casilla por cada punto de daño' if game.wounds else 'El daño es el de vuestro juego de rol' }}. **{{ 'Con la última' if game.wounds else 'Si te derriba,' }} quedas fuera.** Gana el último {$side} en pie, y consigue lo que buscaba. Si no queda nadie, nadie gana."
  afterwards:
    boxed: true
    space: 6
    style: small
    paragraph:
      en: >-
        **Afterwards,** if you like, have the log checked by **deckgen**, the program that made this file: ask whoever gave you the file for its folder,
        and run *pipx install FOLDER*. **Game two** is in the *rulebook.pdf* that *deckgen build* prints: it adds talk, squads, grades of success and a clock,
        and fits the cards to your own role-playing game.
      es: >-
        **Al terminar,** si queréis, revisad el registro con **deckgen**, el programa que hizo este archivo: pedid su carpeta a quien os lo dio
        y ejecutad *pipx install CARPETA*. **La segunda partida** está en el *rulebook.pdf* que imprime *deckgen build --lang es*: añade hablar,
        escuadras, grados de éxito y un reloj, y adapta las cartas a vuestro juego de rol.
