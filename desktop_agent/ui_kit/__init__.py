"""These are the Qt parts that the window and the features' pages share."""
