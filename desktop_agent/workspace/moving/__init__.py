"""This package moves files, also to the trash."""
