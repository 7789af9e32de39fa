"""The app's own cards and the household's: what they hold, how they are dealt and how they are imported."""
