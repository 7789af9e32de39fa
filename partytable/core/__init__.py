"""What all games share: seats, common moves, the match with its undo, the hourglass. No Qt, clock or disk."""
