"""This package turns HTTP addresses that the user describes into tools."""
