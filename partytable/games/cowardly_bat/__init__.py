"""Cowardly Bat: Beasts, Birds, and the Bats that side with the winners."""
