"""This package is `desktop-agent serve`, which offers sessions over HTTP to programs on this computer."""
