"""Each folder here is one feature. None imports another, and `app.registry` lists them."""
