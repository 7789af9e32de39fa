"""Each kind of square, and the final: its stage, its keys and the move that it ends in."""
