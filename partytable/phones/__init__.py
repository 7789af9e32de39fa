"""Phones as pads and remotes: who has which, what each is shown, and the server. No widgets."""
