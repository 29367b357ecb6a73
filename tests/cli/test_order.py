import pytest

from tests.pdf import page_sizes, page_texts

PAIR = ("Bonifacio:12:3", "Antonino:16:4")


@pytest.mark.parametrize(
    ("order", "short", "peak"),
    [("joc", "A4 A3 B3 A2 B2 A1 B1", "1. Antonino"), ("chaosium", "A1 B1 A2 B2 A3 B3 A4", "7. Antonino")],
)
def test_the_sequence_with_its_peak_marked(cli, order, short, peak):
    result = cli("order", "--order", order, *PAIR)
    assert result.exit_code == 0 and short in result.output
    assert [line for line in result.output.splitlines() if "peak" in line] == [
        f"  Slot 4: {peak} (peak Action)"
    ]


def test_characters_and_spanish(cli):
    result = cli("order", "--order", "joc", "guard", "water-nephilim", "guard", "--lang", "es")
    assert result.output.count("Nephilim de Agua (Acción de pico)") == 7
    assert "Guardia 1" in result.output and "Guardia 2" in result.output


@pytest.mark.parametrize(("output", "file"), [("kit", "kit/order.pdf"), ("ours.pdf", "ours.pdf")])
def test_it_prints_their_sheet_and_board(cli, tmp_path, output, file):
    result = cli("order", "--order", "joc", *PAIR, "-o", tmp_path / output, "--paper", "letter")
    sheet, board = page_texts(tmp_path / file)
    assert result.exit_code == 0 and "2 sheets" in result.output
    assert "1. Antonino (peak Action)" in sheet and "Bonifacio DEX 12 · Actions 3" in board
    assert page_sizes(tmp_path / file) == [(612, 792), (792, 612)]


@pytest.mark.parametrize(("fighter", "remedy"), [("Ana:16", "Name:DEX:Actions"), ("Antonio", "“Antonino”")])
def test_a_faulty_fighter_is_refused_and_nothing_is_written(cli, tmp_path, fighter, remedy):
    result = cli("order", "--order", "joc", fighter, "guard", "-o", tmp_path / "kit")
    assert result.exit_code == 2 and remedy in result.output and not (tmp_path / "kit").exists()
