from pathlib import Path

import pytest

from deckgen.game.cards import Wounds
from deckgen.loading.game import load_game
from deckgen.loading.words import words_for
from deckgen.words.problems import InputError
from tests.conftest import CASES
from tests.editing import add_tactic, append, line_of, replace


def faults(folder):
    with pytest.raises(InputError) as caught:
        load_game(folder)
    say = words_for(None).say
    return [
        (each.where.source.path.rsplit("/")[-1], each.where.line, say(each.message))
        for each in caught.value.problems
    ]


def meaning(game):
    """Everything but where it was written."""

    def plain(records):
        return {
            key: {
                name: getattr(each, name) for name in type(each).model_fields.keys() - {"where", "skills_at"}
            }
            for key, each in records.items()
        }

    cells = {
        pair: (cell.effect, cell.text, cell.modifier, dict(cell.does)) for pair, cell in game.matrix.items()
    }
    return plain(game.maneuvers), plain(game.tactics), plain(game.characters), cells, game.terms, game.hand


def test_the_skeleton_loads_as_written(cases_game):
    strike = cases_game.tactics["strike"]
    assert (strike.name.of("es"), strike.wounds, strike.range) == ("Golpe", Wounds(1, 2, 3), (0, 0))
    assert len(cases_game.matrix) == 49
    assert cases_game.matrix["deceive", "react"].does.wounds.success == 1
    assert not cases_game.matrix["react", "deceive"].does.wounds
    assert cases_game.hand == dict.fromkeys(cases_game.maneuvers, 1)
    assert cases_game.warnings == ()


MISTAKES = [
    ("tactics.yaml", "  modifier: -10", "  modifer: -10", "“modifier”"),
    ("tactics.yaml", "  maneuver: observe", "  maneuver: obsreve", "“observe”"),
    ("tactics.yaml", "against: [reposition]", "against: [repositon]", "“reposition”"),
    ("tactics.yaml", "  skill: perception", "  skill: perceptoin", "“perception”"),
    ("tactics.yaml", "  range: [1, 3]", "  range: [3, 1]", "nearest and the farthest"),
    ("tactics.yaml", "  move: 1", "  move: far", "mirror"),
    ("maneuvers.yaml", "  basic: brace", "  basic: lunge", "Tactic of attack"),
    ("maneuvers.yaml", "  icon: anvil", "  icon: anvill", "“anvil”"),
    ("maneuvers.yaml", "  aim: none", "  aim: nome", "“none”"),
    ("maneuvers.yaml", '"#1d7a6e"', "greenish", "colour"),
    ("matrix.yaml", "  deceive: opposed", "  deceive: oposed", "“opposed”"),
    ("matrix.yaml", "wounds: {react: 1}", "wounds: {attack: 1}", "react or deceive"),
    ("game.yaml", "dice: d100-brp", "dice: d100", "d100-brp"),
    ("game.yaml", "format: 2", "format: 3", "Upgrade"),
    ("game.yaml", "es: Casos de reglas", "es: Casos, reglas", "quotes"),
    ("characters/antonino.yaml", "melee: 70", "mele: 70", "“melee”"),
    ("characters/antonino.yaml", "[fencing]", "[fensing]", "“fencing”"),
    ("characters/bonifacio.yaml", "[mirror-flow]", "[miror-flow]", "“mirror-flow”"),
    ("characters/guard.yaml", "dex: 10", "dex: quick", "whole number"),
]


@pytest.mark.parametrize(("name", "old", "new", "remedy"), MISTAKES)
def test_one_mistake_is_one_problem_at_its_line(game_dir, name, old, new, remedy):
    replace(game_dir / name, old, new)
    [(file, line, message)] = faults(game_dir)
    assert (file, line) == (name.rsplit("/")[-1], line_of(game_dir / name, new))
    assert remedy in message


def test_every_problem_comes_at_once_with_its_line_shown(cli, game_dir):
    chosen = [MISTAKES[index] for index in (0, 1, 7, 10, 12, 15, 17)]
    for name, old, new, _ in chosen:
        replace(game_dir / name, old, new)
    result = cli("validate", "--game", game_dir)
    assert result.exit_code == 2
    assert "7 problems" in result.output
    for name, _, new, _ in chosen:
        assert f"{name}:{line_of(game_dir / name, new)}: error:" in result.output
        assert new.strip() in result.output
    assert "¿Querías decir «modifier»?" in cli("validate", "--game", game_dir, "--lang", "es").output


@pytest.mark.parametrize(
    ("name", "added", "expected"),
    [
        ("tactics.yaml", "strike: {name: Again, maneuver: attack}\n", "already given on line 1"),
        ("tactics.yaml", "Quick Strike: {name: Again, maneuver: react}\n", "reads the same"),
        ("tactics.yaml", "nothing: {name: Idle, maneuver: react}\n", "reserved"),
        ("tactics.yaml", "../../x: {name: Out, maneuver: react}\n", "cannot be an id"),
        ("tactics.yaml", "jab: {name: Jab, manouvre: attack}\n", "“maneuver”"),
        ("tactics.yaml", "jab: {name: Jab, maneuver: attack, gain: edge}\n", "Unknown token"),
        ("tactics.yaml", "jab: {name: Jab, maneuver: attack, art: none.png}\n", "no file “none.png”"),
        ("matrix.yaml", "  attack: opposed\n", "given differently on line 8"),
        ("game.yaml", "hand: {attack: 2, react: 1}\n", "3 cards, and a Volley takes 4"),
        ("game.yaml", "print: {bleed: wide}\n", "not a length"),
        ("game.yaml", "text: One: two\n", "put quotes"),
    ],
)
def test_an_added_line_is_refused(game_dir, name, added, expected):
    append(game_dir / name, added)
    last = len((game_dir / name).read_text("utf-8").splitlines())
    [(file, line, message)] = faults(game_dir)
    assert (file, line) == (name, last)
    assert expected in message


def test_a_missing_pair_is_named(game_dir):
    replace(game_dir / "matrix.yaml", "  reposition: opposed\n", "")
    assert "lacks attack–reposition" in faults(game_dir)[0][2]


def test_a_character_must_hold_a_volley(game_dir):
    append(game_dir / "characters/thin.yaml", "name: Thin\nhand: {attack: 3}\n")
    assert faults(game_dir) == [("thin.yaml", 2, "This hand has 3 cards, and a Volley takes 4. Add cards.")]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: text.replace("\n  ", "\n\t").encode(),
        lambda text: text.replace("\n  ", "\n\xa0\xa0").encode(),
        lambda text: f"---\n{text}\n...\n".encode(),
        lambda text: text.replace('"', "").replace("ñ", "n\u0303").encode(),
        lambda text: text.replace("[attack]", "Atacar").replace("opposed", "Opposed").encode(),
        lambda text: (
            text.replace("modifier: -", "modifier: −").replace("melee: 70", "Cuerpo a cuerpo: 70%").encode()
        ),
    ],
)
def test_a_game_means_the_same_however_it_was_saved(game_dir, cases_game, save):
    for path in game_dir.rglob("*.yaml"):
        path.write_bytes(save(path.read_text("utf-8")))
    assert meaning(load_game(game_dir)) == meaning(cases_game)


@pytest.mark.parametrize("name", ["no", "on", "1:30", "010", "1e3"])
def test_yaml_does_not_retype_a_name(game_dir, name):
    append(game_dir / "tactics.yaml", f"odd:\n  name: {name}\n  maneuver: attack\n")
    assert load_game(game_dir).tactics["odd"].name.of("en") == name


def test_an_heir_holds_only_the_differences(tmp_path, fog):
    append(tmp_path / "game.yaml", "extends: fog-of-war\nvolley: 3\n")
    append(tmp_path / "tactics.yaml", "strike: {modifier: 5}\nlunge: null\n")
    append(tmp_path / "matrix.yaml", "react: {attack: parallel}\n")
    add_tactic(tmp_path, "jab")
    heir = load_game(tmp_path)
    assert set(heir.tactics) == set(fog.tactics) - {"lunge"} | {"jab"}
    assert (heir.tactics["strike"].modifier, heir.tactics["strike"].wounds) == (
        5,
        fog.tactics["strike"].wounds,
    )
    assert (heir.matrix["attack", "react"].effect, heir.matrix["react", "attack"].modifier) == ("parallel", 0)
    assert (heir.volley, heir.name) == (3, fog.name)


def test_a_file_is_found_whatever_its_case(tmp_path):
    append(tmp_path / "Game.YAML", "extends: fog-of-war\n")
    append(tmp_path / "Tactics.CSV", "name,maneuver\nJab,attack\n")
    assert "jab" in load_game(tmp_path).tactics


def test_a_character_extends_another(game_dir):
    append(
        game_dir / "characters/veteran.yaml",
        "extends: guard\nname: Veteran\nskills: {melee: 60, guile: null}\ngear: [sword]\n",
    )
    veteran = load_game(game_dir).characters["veteran"]
    assert (veteran.skills["melee"], veteran.skills["grit"], veteran.gear) == (60, 40, ("sword",))
    assert "guile" not in veteran.skills


def test_characters_cannot_extend_in_a_circle(game_dir):
    append(game_dir / "characters/a.yaml", "name: A\nextends: b\n")
    append(game_dir / "characters/b.yaml", "name: B\nextends: a\n")
    assert all("circle" in message for _, _, message in faults(game_dir))


def test_the_current_folder_is_the_default_game(game_dir, monkeypatch):
    monkeypatch.chdir(game_dir)
    assert load_game().name.en == "Rule Cases"
    monkeypatch.chdir(game_dir.parent)
    assert load_game().name.en == "Fog of War"
    assert "“fog-of-war”" in faults("fog-of-wat")[0][2]


def test_a_new_maneuver_lacks_its_cells_in_one_message_and_then_a_hand(game_dir):
    append(game_dir / "maneuvers.yaml", "flee: {name: Flee, basic: bolt}\n")
    add_tactic(game_dir, "bolt", maneuver="flee")
    [(_, _, message)] = faults(game_dir)
    assert "flee–attack" in message
    assert "flee–flee" in message
    rows = [*load_game(CASES / "game").maneuvers, "flee"]
    append(game_dir / "matrix.yaml", "flee:\n" + "".join(f"  {row}: parallel\n" for row in rows))
    append(game_dir / "game.yaml", "hand: {attack: 4}\n")
    (game_dir / "characters/guard.yaml").write_text("name: Guard")
    assert "Flee is in no hand" in words_for(None).say(load_game(game_dir).warnings[-1].message)


@pytest.mark.parametrize(
    "broken", ["tactics.yaml", "maneuvers.yaml", "matrix.yaml", "characters/guard.yaml", "scenarios/a.yaml"]
)
def test_a_broken_file_hides_no_other_problem_and_causes_none(game_dir, broken):
    append(game_dir / "characters/veteran.yaml", "extends: guard\n")
    append(game_dir / broken, "text: One: two\n")
    replace(game_dir / "game.yaml", "dice:", "dise:")
    assert sorted(file for file, _, _ in faults(game_dir)) == sorted(["game.yaml", broken.rsplit("/")[-1]])


@pytest.mark.parametrize(
    ("settings", "remedy"),
    [
        ("name: X\nextend: fog-of-war", "“extends”"),
        ("extends: fog-of-war\npaper: letter", "under “print:”"),
        ("extends: fog-of-war\ntactics: {jab: {name: Jab}}", "to tactics.yaml"),
    ],
)
def test_a_key_in_the_wrong_place_or_spelling_is_named(tmp_path, settings, remedy):
    append(tmp_path / "game.yaml", settings)
    file, line, message = faults(tmp_path)[0]
    assert (file, line) == ("game.yaml", 2)
    assert remedy in message


def test_print_defaults_may_be_written_as_their_flags_are(game_dir):
    append(game_dir / "game.yaml", "print: {card-size: 2x3in, bleed: 1/8in}\n")
    options = load_game(game_dir).print
    assert (options.card_size, options.bleed) == ((144, 216), 9)


def test_a_picture_named_without_its_folder_is_pointed_out(game_dir):
    append(game_dir / "art/Jab.PNG", "")
    add_tactic(game_dir, "jab", art="jab.png")
    assert "“art/Jab.PNG”" in faults(game_dir)[0][2]


def test_a_spanish_game_is_refused_in_spanish(cli, game_dir):
    append(game_dir / "game.yaml", "lang: es\nvoley: 3\n")
    assert "¿Querías decir «volley»?" in cli("validate", "--game", game_dir).output


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("tactics.yaml", "tactics.yaml.txt"),
        ("tactics.yaml", "tácticas.yaml"),
        ("characters", "personajes"),
        ("characters", "character"),
        ("characters/guard.yaml", "characters/foes/guard.yaml"),
    ],
)
def test_a_file_that_is_not_read_is_pointed_out_even_among_errors(cli, game_dir, right, wrong):
    (game_dir / wrong).parent.mkdir(exist_ok=True)
    (game_dir / right).rename(game_dir / wrong)
    assert (
        f"{wrong}: warning: This is not read. Should it be named {right}"
        in cli("validate", "--game", game_dir).output
    )


def test_a_bracket_left_open_at_the_end_is_shown(game_dir):
    append(game_dir / "game.yaml", "rules: [\n\n")
    assert faults(game_dir)[0][1] == line_of(game_dir / "game.yaml", "rules: [")


@pytest.mark.parametrize("name", ["characters", "templates/cards", "templates/words"])
def test_a_folder_that_may_not_be_read_is_refused(cli, game_dir, monkeypatch, name):
    listed = Path.iterdir

    def iterdir(folder):
        if folder == game_dir / name:
            raise PermissionError(13, "Permission denied")
        return listed(folder)

    monkeypatch.setattr(Path, "iterdir", iterdir)
    result = cli("validate", "--game", game_dir)
    assert result.exit_code == 2
    assert f"{name}: error: This cannot be read (Permission denied)" in result.output
