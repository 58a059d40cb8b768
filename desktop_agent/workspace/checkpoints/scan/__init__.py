"""This package looks at the files before and after an action, and works out what it changed."""
