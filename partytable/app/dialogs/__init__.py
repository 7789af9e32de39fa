"""The dialogs on the laptop."""
