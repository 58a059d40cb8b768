"""This package finds what a command must not read or change, and checks what it left behind."""
