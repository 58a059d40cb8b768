"""This package holds the live log of tool calls."""
