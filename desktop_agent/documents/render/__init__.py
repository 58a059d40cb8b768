"""This package draws documents as they look, with LibreOffice where it is installed and with libraries otherwise."""
