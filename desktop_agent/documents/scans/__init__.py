"""This package recognises the text in scans and photos, on this computer."""
