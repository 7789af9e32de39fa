"""A round of words, on a grid or on racks: its hourglass, the lists, the Police and what was missed."""
