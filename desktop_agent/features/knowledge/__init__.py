"""This feature searches the folders that the user added to the knowledge base."""
