"""This package holds the settings page for MCP servers."""
