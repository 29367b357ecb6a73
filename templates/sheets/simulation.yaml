# The report of `deckgen simulate --report`. Each of `sections` has a title, a chart, a table and a note.
title: {en: Playtest by machine, es: Prueba de juego automática}
subtitle: "{{ game.name }}"
icon: chart-bar
ruler: no
blocks:
  introduction:
    paragraph: "{{ introduction }}"
  section:
    each: sections
    heading: "{{ item.title }}"
    table: item.table
    figure: "{{ item.chart }}"
    caption: "{{ item.note }}"
    space: 14
