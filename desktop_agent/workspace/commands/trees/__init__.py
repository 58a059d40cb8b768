"""This package starts a process in such a way that everything it starts can be ended with it."""
