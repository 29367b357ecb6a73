"""A log's file as a `Log`, without its verdict."""

from deckgen.logs.reading import interpret
from deckgen.logs.reading.file import landmarks, read_log_file


def load_log(path, game):
    return interpret(read_log_file(path, landmarks(game)), game, path.parent).log
