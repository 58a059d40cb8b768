"""These modules draw the transcript's items into a text document."""
