"""The tiles and the words made of them: the grid, the racks, and the Language Police's word list."""
