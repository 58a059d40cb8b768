"""This feature finds, adds and activates folders of instructions and scripts."""
