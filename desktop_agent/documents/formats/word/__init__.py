"""This package reads Word files."""
