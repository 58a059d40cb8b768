"""This package reads and writes people's documents. They are parsed in worker processes."""
