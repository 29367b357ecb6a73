name: Gate
zones: [Road, Gate]
places: {bell: Bell}
cast:
  - {character: antonino, intention: Get in, zone: 1}
  - {character: sentry, count: 2, intention: Keep out, zone: 1, gm: true}
