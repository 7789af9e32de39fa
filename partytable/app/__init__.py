"""The windows, the screens and the keys."""
