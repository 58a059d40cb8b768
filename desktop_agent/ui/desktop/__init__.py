"""This package starts and owns the desktop process, which can outlive its windows."""
