"""The letter grid: Word Stress as a game of its own, with no box."""
