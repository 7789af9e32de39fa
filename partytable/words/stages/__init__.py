"""How tiles, words and lists are painted."""
