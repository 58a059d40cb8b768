"""These modules turn a document or a picture into a result of read_file."""
