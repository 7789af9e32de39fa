"""A user's file or paste as text and tables, for cards and word lists alike. Knows no kind of card."""
