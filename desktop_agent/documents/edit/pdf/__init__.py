"""This package joins, splits and fills PDFs, in a worker."""
