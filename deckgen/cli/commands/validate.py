"""`deckgen validate`."""

from deckgen.cli.console import say, say_problems
from deckgen.cli.options import DiceOption, GameOption, LangOption, PrintFlags, with_print_flags
from deckgen.cli.printing import print_job, say_warnings
from deckgen.loading.suitability import unsuited_numbers
from deckgen.printing.kit import choose_parts, kit_deck_ids, make_kit, set_up
from deckgen.words import LANGS


@with_print_flags
def command(
    *, dice: DiceOption = None, game: GameOption = None, lang: LangOption = None, flags: PrintFlags
) -> None:
    with print_job(game, lang, dice, flags) as job:
        loaded, words = job.game, job.words
        say_warnings(job, decks=True)
        say_problems(unsuited_numbers(loaded), words)
        make_kit(job, parts := choose_parts(job))
        say_problems(job.warnings, words)
        others = [] if lang else sorted(loaded.languages - {words.lang})
        for other in others:
            make_kit(set_up(loaded, other, flags), parts)
        for each in (words.lang, *others):
            if each not in LANGS:
                from deckgen.loading.translation import shortfalls

                say_problems(shortfalls(loaded, each), words)
        counts = {key: len(getattr(loaded, key)) for key in ("maneuvers", "tactics", "characters")}
        say(words("building.valid", name=loaded.name, **counts), color="green")
        if own := kit_deck_ids(job):
            say(words("decks.valid", names=own), color="green")
