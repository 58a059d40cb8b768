"""This package holds the open chats, and the pane that shows the one in front."""
