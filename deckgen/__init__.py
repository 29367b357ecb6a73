"""Print cards and boards for tabletop role-playing fights, and referee the paper log."""
