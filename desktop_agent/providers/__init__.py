"""This package translates the core's messages to and from each model protocol."""
