"""This package translates and formats what the window says."""
