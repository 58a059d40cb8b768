"""This package records what each turn changed, and takes it back. Start at `checkpoint_store`."""
