"""This package runs commands and scripts, and looks after their environment, sandbox, output and end."""
