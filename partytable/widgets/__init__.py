"""Qt's widgets in our look, and slow work off the window's thread."""
