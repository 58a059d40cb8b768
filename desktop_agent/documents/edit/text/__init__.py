"""This package changes the text of Word files and decks in place, so that all else stays as it is."""
