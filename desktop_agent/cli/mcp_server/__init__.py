"""This package is `desktop-agent mcp`, which offers the tools to another program. Each call is a session's turn."""
