"""This package shows what an action would change, and what a turn did change."""
