"""This package keeps keys and other secrets in the system's keyring."""
