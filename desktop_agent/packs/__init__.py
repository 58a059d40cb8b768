"""This package downloads the heavy parts that the user asks for, and keeps them."""
