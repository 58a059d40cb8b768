"""This package finds the columns and rows of a PDF's tables."""
