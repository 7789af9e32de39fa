"""Setting up a match: who plays, where they sit, and to what target."""
