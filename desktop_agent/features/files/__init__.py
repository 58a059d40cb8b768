"""This feature reads, searches, writes, moves and deletes the user's files."""
