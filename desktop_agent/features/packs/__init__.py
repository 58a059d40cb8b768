"""This feature lists the packs of all the features, on the Extras page."""
