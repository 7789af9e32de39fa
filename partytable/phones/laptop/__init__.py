"""Phones in the running app."""
