"""A session on the laptop: its scene, its buttons and its field."""
