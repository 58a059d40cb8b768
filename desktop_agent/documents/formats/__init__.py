"""Each module here reads one kind of document as text."""
