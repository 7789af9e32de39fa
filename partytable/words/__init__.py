"""Word lists, the search for words in a grid or a rack, the letter bag and the referee."""
