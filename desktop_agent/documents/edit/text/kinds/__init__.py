"""This package holds what differs between a Word file and a deck."""
