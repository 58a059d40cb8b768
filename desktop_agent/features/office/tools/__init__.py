"""Each module holds one tool."""
