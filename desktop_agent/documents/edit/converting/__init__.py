"""This package turns a file into one of another kind. Only `routes` runs outside a worker."""
