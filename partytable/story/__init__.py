"""What the stored matches add up to, and the screens and files that tell it."""
