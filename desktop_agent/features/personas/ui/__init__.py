"""This package holds the settings pages for personas and webhook tools."""
