"""A reader for each format that point cards come in."""
