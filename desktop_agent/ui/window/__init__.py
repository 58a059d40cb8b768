"""This package holds the main window, its menus and its first screen."""
