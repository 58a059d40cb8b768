"""This package reads PowerPoint files, and the figures that Word stores in the same way."""
