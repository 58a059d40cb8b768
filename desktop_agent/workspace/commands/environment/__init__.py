"""This package decides which variables, programs and Python a command finds."""
