"""A session and its loop live here. They know nothing of screens, files or any particular model."""
