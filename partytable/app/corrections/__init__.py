"""The rounds in plain words, and putting any of them right."""
