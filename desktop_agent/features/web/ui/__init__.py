"""This package holds the settings page for the web."""
