"""This package holds the settings page for skills."""
