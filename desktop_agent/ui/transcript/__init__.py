"""This package shows the conversation as one text document, which holds only the part that is near the view."""
