"""Photos of printed cards: taking one in, keeping it, and reading it."""
