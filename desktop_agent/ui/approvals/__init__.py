"""This package asks the user whether an action may run."""
