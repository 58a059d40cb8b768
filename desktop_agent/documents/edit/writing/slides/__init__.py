"""This package writes blocks as a deck of slides."""
