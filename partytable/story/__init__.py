"""What the stored matches add up to: evenings, champions, awards and careers."""
