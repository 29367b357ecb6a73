name: {en: Drowned Bride, es: Novia Ahogada}
text:
  en: She was promised a wedding, and any body will do to wear to it.
  es: Le prometieron una boda, y cualquier cuerpo le vale para ir.
icon: ra-droplet-splash
kind: spirit
wounds: 6
power: 3
skills: {will: 55, lore: 55, glamour: 65}
training: [haunting, water-magic]
hand: {banish: 2, bind: 1, possess: 1, ward: 2, invoke: 2}
