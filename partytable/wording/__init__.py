"""Puts the codes of the Qt-free layers into words, for the app and the command line alike."""
