"""This package holds the colours, measures and icons."""
