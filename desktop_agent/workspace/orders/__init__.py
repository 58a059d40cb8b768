"""This package keeps the standing orders that later chats follow: memories, AGENTS.md files and skills."""
