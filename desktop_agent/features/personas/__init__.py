"""This feature keeps personas, and the webhook tools that they and the user define."""
