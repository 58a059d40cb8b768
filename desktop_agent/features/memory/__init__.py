"""This feature keeps facts from one chat to the next."""
