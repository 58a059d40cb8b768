"""This feature lets the model put a question to the user, and go on with the answer."""
