"""The one window in which cards of every kind are written, imported and chosen."""
