"""This package is the command line. It is private: the public names are those of `desktop_agent.__all__`."""
