"""This package keeps the settings, the app's directories, the ledger and the secrets."""
