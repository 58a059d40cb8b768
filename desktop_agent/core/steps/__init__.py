"""This package makes one request to the model, and keeps it within the limits."""
