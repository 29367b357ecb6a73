import pytest

from deckgen.loading.words import words_for
from deckgen.words.problems import InputError
from tests.reading import load_log


@pytest.fixture
def read(cases_game, tmp_path):
    """Reads text or bytes as a log of the rule cases' game."""

    def run(content, name="log.csv", game=cases_game):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_log(path, game)

    return run


@pytest.fixture
def refused(read):
    """The problems of an unreadable log, each as `line: message`. All must exist in Spanish too."""

    def run(*args, **options):
        with pytest.raises(InputError) as caught:
            read(*args, **options)
        english, spanish = words_for(None, "en"), words_for(None, "es")
        assert all(spanish.say(each.message) != english.say(each.message) for each in caught.value.problems)
        return [f"{each.where.line}: {english.say(each.message)}" for each in caught.value.problems]

    return run
