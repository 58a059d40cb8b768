"""These are the small parts that every layer uses, such as threads, errors and atomic writes."""
