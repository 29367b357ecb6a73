title: "{{ name }}"
subtitle: {en: "{{ 'The game master’s page' if foes else 'The scene' }}", es: "{{ 'La página del director de juego' if foes else 'La escena' }}"}
icon: script-text
compact: true
zoom: 1.15
blocks:
  story:
    paragraph: "{{ story }}"
    list:
      - {en: "{{ 'House rules: ' ~ rules if rules and not cards }}", es: "{{ 'Reglas caseras: ' ~ rules if rules and not cards }}"}
  cast: {when: roster and not goals, table: cast, space: 6}
  goals:
    when: goals
    space: 7
    heading: {en: What everyone wants, es: Qué quiere cada cual}
    figure: goals
  ending:
    when: decisive
    space: 4
    style: small
    paragraph:
      en: "A {$goal} that **wins the fight** ends it at the {$results} of that {$round}. If two are achieved, the earlier wins. Otherwise the last {$side} does."
      es: "Una {$goal} que **gana el combate** lo termina en los {$results} de esa {$round}. Si se logran dos, gana la primera. Si ninguna, el último {$side}."
  notes: {when: notes, heading: {en: In this fight, es: En este combate}, figure: notes, space: 8}
  tokens: {figure: tokens, when: cards and game.tokens, space: 7}
  how:
    when: foes and cards
    heading: {en: Your fighters, es: Los tuyos}
    style: small
    space: 9
    paragraph:
      en: "Each {$round}, roll a d6 in secret for each of them, or choose. Call that {$volley} a card at a time, and aim as the lines under it say.{{ ' A squad adds the bonus written by its first member still in.' if squads }} {{ emblems }}"
      es: "Cada {$round}, tira un d6 en secreto por cada uno, o elige. Canta esa {$volley} carta a carta, y apunta como se dice debajo.{{ ' Una escuadra suma el bono escrito junto a su primer miembro en pie.' if squads }} {{ emblems }}"
  foes: {each: foes, figure: "{{ item }}", space: 7}
  tactics: {when: cards, each: foes, figure: "{{ item }}-tactics", space: 8}
  rolling:
    when: foes and cards
    style: small
    space: 7
    paragraph:
      en: >-
        Pick a {$tactic} of their card, read its number under the player’s card (:card-off-outline: if they meet none), and add any {$tokens}.
        Roll {{ dice.how_to_roll }}. A **ringed** number must also beat the player’s roll: {{ dice.opposed }}.
        A :check: needs no roll, and a **blank** cannot be picked. In **grey**, nobody rolls: the player’s card says what happens.
        {{ 'Amounts with slashes go by grade: ' ~ successes ~ '.' if successes }}
      es: >-
        Elige una {$tactic} de su carta, lee su número bajo la del jugador (:card-off-outline: si no se cruzan) y suma las {$tokens}.
        Tira {{ dice.how_to_roll }}. Un número **rodeado** debe además superar la tirada del jugador: {{ dice.opposed }}.
        Con :check: no se tira, y un **hueco** no vale. En **gris** nadie tira: la carta del jugador dice qué pasa.
        {{ 'Las cantidades con barras van por grado: ' ~ successes ~ '.' if successes }}
  grades: {when: graded, figure: grades, space: 8}
  limits:
    when: foes and not cards and dice.skills_key
    space: 2
    style: small
    paragraph: "{{ dice.skills_key }}"
  matrix: {when: cards and not foes, heading: {en: When two cards meet, es: Cuando dos cartas se cruzan}, figure: matrix}
  effects: {when: cards and not foes, figure: effects, space: 6}
  sequence: {when: slots, heading: {en: Order of play, es: Orden de juego}, figure: "{{ sequence }}"}
  flow: {when: not cards, heading: {en: "Can I defend?", es: "¿Puedo defenderme?"}, figure: "{{ flow }}"}
  running:
    when: slots
    heading: {en: Running a turn, es: Cómo dirigir un turno}
    numbered: true
    list:
      - en: "Call the circled numbers of the diagram in order. At each, that fighter attacks, does a brief deed or passes."
        es: "Canta en orden los números del diagrama. En cada uno, ese combatiente ataca, hace un acto breve o pasa."
      - en: "Whoever is hit may parry or dodge at once, if the questions above allow it."
        es: "Quien recibe un golpe puede parar o esquivar en el acto, si lo permiten las preguntas de arriba."
      - en: "Roll each attack and defence. Cover each Action on the board as it is spent."
        es: "Tira cada ataque y cada defensa. Tapa en el tablero cada Acción que se gaste."
      - en: "After the last slot, clear the board. An Action linked from the next turn stays spent."
        es: "Tras la última casilla, despeja el tablero. Una Acción enlazada del turno siguiente sigue gastada."
  blow: {when: not cards, figure: blow, space: 8}
