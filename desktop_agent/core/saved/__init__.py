"""This package lists, searches, forks, exports and deletes saved sessions."""
