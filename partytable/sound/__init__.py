"""Cues and speech. The app uses `speaker` and `settings`; the rest runs in the player process."""
