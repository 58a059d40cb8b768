"""This package starts, connects to and ends one MCP server."""
