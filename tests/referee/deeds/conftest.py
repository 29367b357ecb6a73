import pytest

from deckgen.loading.words import words_for
from deckgen.referee.systems import replay_of
from tests.reading import load_log

PAIR = "A,16,4,sword dagger pistol\nB,12,3,sword shield"


@pytest.fixture
def fight(cases_game, tmp_path):
    """Types rows in as a log. A row ends in `!rule` for each finding that it must get, and gets no other."""

    def play(rows, settings="order,joc", fighters=PAIR, system="slots", columns=""):
        slots = system == "slots"
        heading = f"turn,{'slot,' * slots}who,deed,target,with,grade,status{columns}"
        head = f"system,{system}\n{settings}\nname,dex,{'actions,' * slots}gear,side\n{fighters}\n{heading}"
        lines, expected = head.split("\n"), []
        for row in rows.strip().splitlines():
            cells, *rules = row.strip().split(" !")
            lines.append(cells)
            expected += [(len(lines), rule) for rule in rules]
        path = tmp_path / "log.csv"
        path.write_text("\n".join(lines), encoding="utf-8")
        played = replay_of(cases_game, load_log(path, cases_game)).play_through()
        ruling = played.ruling()
        assert sorted((each.line, each.rule) for each in ruling.findings) == sorted(expected)
        for lang in ("es", "en"):
            say = words_for(cases_game, lang).say
            played.said = [say(each.message) for each in ruling.findings]
            played.unchecked = [say(each) for each in ruling.unchecked]
            assert not any("None" in sentence for sentence in played.said)
        return played

    return play
