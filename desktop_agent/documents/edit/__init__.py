"""This package makes, changes and converts documents, for the office tools and the bundled skills."""
