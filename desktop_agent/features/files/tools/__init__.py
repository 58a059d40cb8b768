"""Each module here is one of the file tools, or a part that two of them share."""
