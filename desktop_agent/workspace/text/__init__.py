"""This package decodes, changes and compares text."""
