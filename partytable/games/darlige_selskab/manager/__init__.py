"""The deck manager: choosing, searching, editing, importing and exporting point cards."""
