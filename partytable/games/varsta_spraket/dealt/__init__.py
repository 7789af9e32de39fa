"""The squares as they are played with the app's cards."""
