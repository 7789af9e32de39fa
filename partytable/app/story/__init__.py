"""The story on screen: tonight, the closing ceremony, all time, and the files that can be saved."""
