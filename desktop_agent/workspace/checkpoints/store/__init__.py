"""This package keeps contents and records in the app's data folder."""
