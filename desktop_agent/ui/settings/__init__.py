"""This package holds the settings dialog and the pages that belong to no feature."""
