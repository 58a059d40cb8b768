"""This package builds and queries the knowledge base's index."""
