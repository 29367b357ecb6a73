"""deckgen beside other ways to do its work. Run `python -m benchmarks --help`."""
