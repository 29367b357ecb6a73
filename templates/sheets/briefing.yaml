title: "{{ name }}"
subtitle: {en: "{{ 'The game master’s page' if foes else 'The scene' }}", es: "{{ 'La página del director de juego' if foes else 'La escena' }}"}
icon: script-text
compact: true
zoom: 1.15
blocks:
  story:
    paragraph: "{{ story }}"
    style: small
    width: 38
    list:
      - {en: "{{ 'Places to aim at: ' ~ places if places }}", es: "{{ 'Lugares a los que apuntar: ' ~ places if places }}"}
      - {en: "{{ 'Optional rules: ' ~ rules if rules }}", es: "{{ 'Reglas opcionales: ' ~ rules if rules }}"}
  cast: {table: cast, width: 62}
  foes: {each: foes, figure: "{{ item }}", space: 5}
  how:
    when: foes and cards
    style: card-foot
    space: 4
    paragraph:
      en: >-
        Each {$round}, roll a d6 in secret for each of yours, or choose, and call that {$volley} a card at a time. The players’ cards give the {$effect}.
        {{ 'After each chance: critical and special up to, fumble from.' if game.d100 }}
        {{ 'A squad adds the bonus written by its first member still in.' if squads }}
      es: >-
        Cada {$round}, tira un d6 en secreto por cada uno de los tuyos, o elige, y canta esa {$volley} carta a carta. El {$effect} está en las cartas de los jugadores.
        {{ 'Tras cada número: crítico y especial hasta, pifia desde.' if game.d100 }}
        {{ 'Una escuadra suma el bono escrito junto a su primer miembro en pie.' if squads }}
  limits:
    when: foes and not cards and game.d100
    style: card-foot
    paragraph:
      en: "In brackets: {$critical} and {$special} up to, {$fumble} from."
      es: "Entre paréntesis: {$critical} y {$special} hasta, {$fumble} desde."
  tokens: {figure: tokens, when: cards and game.tokens, space: 3}
  sequence: {when: slots, heading: {en: Order of play, es: Orden de juego}, figure: "{{ sequence }}"}
  flow: {when: not cards, heading: {en: "Can he defend?", es: "¿Puede defenderse?"}, figure: "{{ flow }}"}
