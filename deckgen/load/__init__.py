"""Files to model, keeping file and line. All forgiveness of input lives here."""
