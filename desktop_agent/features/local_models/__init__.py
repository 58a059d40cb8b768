"""This feature finds, downloads and runs models on this computer."""
