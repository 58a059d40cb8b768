"""This package joins settings, models and features into sessions, for every front end."""
