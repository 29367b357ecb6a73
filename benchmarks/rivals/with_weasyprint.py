"""The same plain cards, as HTML from Jinja2, set by WeasyPrint."""

import json
import sys
from pathlib import Path

from jinja2 import Template
from weasyprint import HTML
from weasyprint.text.fonts import FontConfiguration

CARDS = """
<style>
  {% for name, url in fonts.items() %}@font-face { font-family: {{ name }}; src: url({{ url }}) }{% endfor %}
  @page { size: A4; margin: 42.9pt 27.6pt }
  body { margin: 0; font: 9pt/12pt text }
  section + section { break-before: page }
  section { height: 756pt }
  article { float: left; width: 180pt; height: 252pt; outline: 1pt solid }
  header { height: 46pt; padding-left: 12pt; color: white; font: 13pt/46pt title }
  span { margin-right: 6pt; font: 22pt icons; vertical-align: middle }
  p { height: 174pt; margin: 11pt 12pt 0 }
  footer { margin-left: 12pt; font-size: 7pt }
</style>
{% for sheet in cards | batch(9) %}<section>{% for card in sheet %}
  <article>
    <header style="background: {{ card.color }}"><span>{{ card.icon }}</span>{{ card.name }}</header>
    <p>{{ card.text }}</p>
    <footer>{{ card.footer }}</footer>
  </article>
{% endfor %}</section>{% endfor %}
"""


def main(source: str, pdf: str) -> None:
    deck = json.loads(Path(source).read_bytes())
    fonts = {name: Path(path).as_uri() for name, path in deck["fonts"].items()}
    html = Template(CARDS, autoescape=True).render(cards=deck["cards"], fonts=fonts)
    HTML(string=html).write_pdf(pdf, font_config=FontConfiguration())


if __name__ == "__main__":
    main(*sys.argv[1:])
