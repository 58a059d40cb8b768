"""This feature uses the tools of MCP servers."""
