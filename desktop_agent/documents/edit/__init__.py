"""This package writes and changes workbooks and Word files, for the bundled skills."""
