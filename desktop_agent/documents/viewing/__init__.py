"""This package prepares files for the window's viewer. Only `viewing.py` and `parts.py` run in the app itself."""
