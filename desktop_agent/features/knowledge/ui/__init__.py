"""This package holds the settings page of the knowledge base."""
