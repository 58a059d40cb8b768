"""This package lists and searches the chats."""
