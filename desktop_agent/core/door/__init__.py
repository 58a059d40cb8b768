"""Every tool call passes through here, to be prepared, approved, run and perhaps undone."""
