"""This package writes Markdown as a Word file or a deck. It runs in a worker process."""
