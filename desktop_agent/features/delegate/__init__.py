"""This feature hands tasks to sub-agents."""
