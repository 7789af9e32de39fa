"""Reading and writing the files that people bring. Nothing here knows one kind of card from another."""
