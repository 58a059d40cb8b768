"""This feature searches the web and reads pages."""
