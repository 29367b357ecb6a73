"""The yardstick for refereeing: python-chess reads games and checks that each move is legal."""

import sys
from pathlib import Path

import chess.pgn


def main(source: str) -> None:
    with Path(source).open() as games:
        while game := chess.pgn.read_game(games):
            if game.errors:
                raise game.errors[0]


if __name__ == "__main__":
    main(*sys.argv[1:])
