"""This package is the desktop app. It is private: the public names are those of `desktop_agent.__all__`."""
