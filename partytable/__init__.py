"""A TV companion for three party games. The public surface is the command line and the stored files."""

__version__ = "0.1.0"
