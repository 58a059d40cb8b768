"""This package holds the widgets for choosing and removing local models."""
