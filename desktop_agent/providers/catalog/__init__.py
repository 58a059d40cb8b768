"""This package knows servers and their models: addresses, dialects, prices and windows."""
