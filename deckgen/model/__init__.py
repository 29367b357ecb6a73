"""Frozen types: games, characters, logs, lengths and located problems."""
