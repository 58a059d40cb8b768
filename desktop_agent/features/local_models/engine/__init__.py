"""This package installs and runs llama.cpp's server."""
