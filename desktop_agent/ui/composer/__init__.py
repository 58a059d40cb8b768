"""This package holds the message box, and all that goes with a message."""
