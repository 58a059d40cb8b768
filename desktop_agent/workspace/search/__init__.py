"""This package walks and searches folders."""
