"""This package translates the core's messages to and from each model protocol.

Private: the public names are those of `desktop_agent.__all__`.
"""
