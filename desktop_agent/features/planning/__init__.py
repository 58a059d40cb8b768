"""This feature gives the model a checklist, and a way to reread its own chat."""
