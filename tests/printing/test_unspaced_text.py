"""Chinese, Japanese, and scripts that need shaping. The font is made here: each letter is a square."""

from itertools import groupby

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from tests.pdf import letters_of, manifest


def write_font(path, letters):
    names = {ord(each): f"u{ord(each):X}" for each in letters if not each.isascii()}
    order, pen = [".notdef", *names.values()], TTGlyphPen(None)
    pen.moveTo((50, 0))
    for point in ((50, 700), (950, 700), (950, 0)):
        pen.lineTo(point)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    builder.setupNameTable({"familyName": "Squares", "styleName": "Regular", "psName": "Squares"})
    builder.setupGlyf(dict.fromkeys(order, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(order, (1000, 50)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(path)


@pytest.fixture
def lines_of(cli, tmp_path):
    """The lines of a text in a box that is five and a half squares wide; or else the refusal."""
    (cards := tmp_path / "game/templates/cards").mkdir(parents=True)
    (game := tmp_path / "game").joinpath("game.yaml").write_text("{extends: war-of-words, format: 2}")
    (game / "templates/theme.yaml").write_text("fonts: {squares: squares.ttf}")

    def run(text):
        write_font(game / "squares.ttf", text)
        layer = f'box: [5mm, 5mm, 55pt, 70mm], text: "{text}", size: 10, min: 10, leading: 2, align: left'
        (cards / "intention.yaml").write_text("layers: {letters: {" + layer + "}}", "utf-8")
        result = cli("build", "--only", "intentions", "--game", game, "-o", out := tmp_path / "out")
        if result.exit_code:
            return result.output
        letters = letters_of(out, manifest(out)["cards"][0])
        top = letters[0][2][3] + 6
        rows = groupby(letters, lambda each: (top - each[2][3]) // 20)
        return ["".join(letter for letter, _, _ in row) for _, row in rows]

    return run


@pytest.mark.parametrize(
    "lines",
    [
        "攻击对手并 造成两点伤 害",
        "敵を攻撃す る。次に進 む",
        "敵を攻め る。進む",  # a stop does not start a line
        "あいうえ きゃく",  # nor a small kana
        "あいうえ カード",  # nor a long vowel
        "あいうえ 「剣」だ",  # an opening bracket does not end one
        "あいう 「剣」。だ",
        "あいうえ 1000点",  # a number stays whole
    ],
)
def test_lines_break_between_characters(lines_of, lines):
    assert lines_of(lines.replace(" ", "")) == lines.split()


def test_markup_needs_no_spaces_around_it(lines_of):
    first, second = lines_of("敵に**二点**:sword:の*傷*。")
    assert first[:4] == "敵に二点" and second == "の傷。"


def test_a_line_break_stays(lines_of):
    assert lines_of("あいうえおか\\nきく") == ["あいうえお", "か", "きく"]


def test_korean_breaks_only_at_spaces(lines_of):
    assert lines_of("상대를 공격한다") == ["상대를", "공격한다"]


def test_french_keeps_its_narrow_space_with_the_word(lines_of):
    assert lines_of("mm mmmm\u202f!") == ["mm", "mmmm!"]


@pytest.mark.parametrize(
    ("text", "script"), [("किताब", "Devanagari"), ("বাংলা", "Bengali"), ("தமிழ்", "Tamil"), ("น้ำ", "Thai")]
)
def test_a_script_that_needs_shaping_prints_with_one_warning(cli, lines_of, tmp_path, text, script):
    assert lines_of(text) == [text]
    result = cli("build", "--only", "intentions", "--game", tmp_path / "game", "-o", tmp_path / "out")
    assert result.output.count(f"theme.yaml:1: warning: Letters of the {script} script") == 1
