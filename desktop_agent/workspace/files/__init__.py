"""This package reads and writes single files."""
