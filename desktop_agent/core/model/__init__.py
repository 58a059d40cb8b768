"""This package defines messages, and what a provider of models must do."""
