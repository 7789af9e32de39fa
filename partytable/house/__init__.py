"""What is open while the app runs: the household, its matches, and the screen that has the TV."""
