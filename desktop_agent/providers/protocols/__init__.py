"""These modules write requests and read replies in the three wire protocols."""
