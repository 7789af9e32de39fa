"""One folder per game. Games never import each other."""
