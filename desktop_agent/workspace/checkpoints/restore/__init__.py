"""This package undoes and redoes a record on the user's disk."""
