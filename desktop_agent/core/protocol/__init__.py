"""This package defines events, tools and approvals."""
