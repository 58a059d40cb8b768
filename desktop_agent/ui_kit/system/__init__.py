"""This package joins widgets to asyncio, the saved settings and the desktop."""
