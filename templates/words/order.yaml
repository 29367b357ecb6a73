# `deckgen order`, and casts named on the command line.
too-many:
  en: "A cast has at most {most} fighters. Leave some out."
  es: "Un reparto tiene como mucho {most} combatientes. Quita alguno."
need-fighter:
  en: "A fighter is a character, or Name:DEX:Actions with a name of up to {most} letters. Write it as Antonino:16:4."
  es: "Un combatiente es un personaje, o Nombre:DES:Acciones con un nombre de hasta {most} letras. Escríbelo como Antonino:16:4."
need-numbers:
  en: "In Name:DEX:Actions, DEX is a whole number from 0 to 999 and Actions one from 1 to {most}. Write it as Antonino:16:4."
  es: "En Nombre:DES:Acciones, DES es un número entero de 0 a 999 y Acciones, uno de 1 a {most}. Escríbelo como Antonino:16:4."
no-numbers:
  en: "{name} needs `dex` and `actions` in the character file. Add them, or write the fighter as Name:DEX:Actions."
  es: "A {name} le faltan `dex` y `actions` en su ficha. Añádelos, o escríbelo como Nombre:DES:Acciones."

title-chaosium: {en: Chaosium order, es: Orden de Chaosium}
title-joc: {en: Joc order, es: Orden de Joc}
counting-chaosium:
  en: Slots count up; within each, the highest DEX goes first.
  es: Las casillas se cuentan hacia arriba; en cada una va primero la DES más alta.
counting-joc:
  en: Slots count down; within each, the highest DEX goes first.
  es: Las casillas se cuentan hacia abajo; en cada una va primero la DES más alta.
who: {en: Who acts, es: Quién actúa}
place: "{number}. {who}"
peak-place: {en: "{number}. {who} (peak Action)", es: "{number}. {who} (Acción de pico)"}
in-short: {en: "In short: {places}", es: "En resumen: {places}"}
