"""Cowardly Bat: Beasts, Birds, and the Bats that side with the winners."""

USUAL_CARDS = 7  # each, without the box
