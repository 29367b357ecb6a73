"""The rules of play. Pure: no files, no clock, no printing."""
