"""This feature runs shell commands and Python scripts."""
