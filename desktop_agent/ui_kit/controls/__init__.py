"""These are the small widgets and dialogs that panes are made of."""
