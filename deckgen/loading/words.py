"""The phrases of `templates/words/`, with a game's own over them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from deckgen.files import TEMPLATES, Problems, exists, listing, own_file, read_map
from deckgen.files.fields import as_text
from deckgen.files.located import Node
from deckgen.game import Game
from deckgen.loading.formats import predates_topic
from deckgen.words import LANGS, InputError, Lang, Message, Problem, Refusal, Text, hint
from deckgen.words.phrases import BLANK, Phrasebook, Words


@cache
def stock_phrases(topic: str) -> Mapping[str, Text]:
    phrases = read_map(TEMPLATES / "words" / f"{topic}.yaml")
    return {key: as_text(node) for key, node in phrases.items()}


def words_for(game: Game | None, lang: Lang | None = None) -> Words:
    """The words of `game` in `lang`, by default its own language. Without a game, ours alone."""
    if game is None:
        return Words(lang or "en", stock_phrases, {})
    if (lang := lang or game.lang) in LANGS:
        return Words(lang, phrasebook_of(game), game.terms)
    from deckgen.loading.translation import Translation

    return Translation(game, lang)


def phrasebook_of(game: Game) -> Phrasebook:
    return cache(lambda topic: _phrases(game, topic))


def check_lang(game: Game, lang: Lang | None) -> None:
    """Refuses a language that the game has no texts for, or whose translation is faulty."""
    if (lang := lang or game.lang) not in LANGS:
        from deckgen.loading.translation import check_translation

        check_translation(game, lang)


def checked_words(game: Game, lang: Lang | None) -> Words:
    """`words_for`, with the game's own topics read now, before any is needed to report another fault."""
    check_lang(game, lang)
    words, problems = words_for(game, lang), Problems()
    for folder in game.folders:
        for topic in _topics_in(folder):
            with problems.caught(game.where):
                words.topic(topic)
    problems.settle()
    return words


@contextmanager
def worded(lang: Lang | None, game: Game | None = None) -> Iterator[None]:
    """Gives an `InputError` the text that the command would have shown."""
    try:
        yield
    except InputError as error:
        say = words_for(game, lang).say
        lines = (filter(None, [str(each.where), say(each.message)]) for each in error.problems)
        error.args = ("\n".join(map(": ".join, lines)),)
        raise


def unused_topics(game: Game) -> Iterator[Problem]:
    """A warning for each faulty file of phrases that a game of format 1 goes without."""
    for folder in game.folders:
        for topic in (each for each in _topics_in(folder) if predates_topic(game, each)):
            try:
                _own_phrases(folder, topic)
            except InputError as error:
                fault = error.problems[0]
                yield Problem(fault.where, Message("problems.unused-topic", fault=fault.message), "warning")


def _topics_in(folder: Path) -> list[str]:
    paths = listing(own_file(folder, "templates/words"))
    return [path.stem for path in paths if exists(TEMPLATES / "words" / path.name)]


def _phrases(game: Game, topic: str) -> Mapping[str, Text]:
    phrases, problems = dict(stock_phrases(topic)), Problems()
    for folder in reversed(game.folders):
        with suppress(InputError) if predates_topic(game, topic) else problems.caught(game.where):
            phrases |= {key: text.over(phrases[key]) for key, text in _own_phrases(folder, topic).items()}
    problems.settle()
    return phrases


def _own_phrases(folder: Path, topic: str) -> dict[str, Text]:
    """Raises `InputError` with every fault of the file."""
    path = own_file(folder, Path("templates", "words", f"{topic}.yaml"))
    if not exists(path):
        return {}
    stock, phrases, problems = stock_phrases(topic), {}, Problems()
    own = read_map(path, problems)
    for key, node in own.items():
        with problems.caught(own.places[key]):
            if is_outdated(topic, key, node):
                continue
            if key not in stock:
                raise Refusal("problems.unknown-key", word=key, hint=hint(key, stock))
            check_blanks(text := as_text(node), stock[key])
            phrases[key] = text
    problems.settle()
    return phrases


def check_blanks(text: Text, stock: Text) -> None:
    offered = blanks_in(stock)
    for name in blanks_in(text):
        if name not in offered:
            raise Refusal("problems.unknown-blank", word=name, hint=hint(name, offered))


def blanks_in(text: Text) -> list[str]:
    return [name for name, _ in BLANK.findall(" ".join(text)) if name[0] != "$"]


def is_outdated(topic: str, key: str, node: Node) -> bool:
    """Whether a game's phrase suited an earlier release, whose key or blanks are gone."""
    stock = stock_phrases(topic)
    if key not in stock and key not in released_phrases(topic):
        return False
    used = set(blanks_in(as_text(node)))
    if key in stock and used.issubset(blanks_in(stock[key])):
        return False
    return key in released_phrases(topic) and used.issubset(released_phrases(topic)[key])


@cache
def released_phrases(topic: str) -> dict[str, list[str]]:
    lines = (line.split() for line in (TEMPLATES / "released-phrases.txt").read_text("utf-8").splitlines())
    phrases = (each.split(":") for first, *rest in lines if first == topic for each in rest)
    return {key: blanks for key, *blanks in phrases}
