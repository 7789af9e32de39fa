"""Point cards: reading, keeping and drawing them."""
