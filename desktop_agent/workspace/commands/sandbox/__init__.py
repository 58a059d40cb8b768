"""This package decides what a command may reach, and enforces that on each system."""
