"""Värsta språket: a race for letter tiles over seven kinds of square."""
