"""The picture for the room: a view, and how it is painted."""
