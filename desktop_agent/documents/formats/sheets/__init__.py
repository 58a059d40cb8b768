"""These modules read workbooks and delimited text as rows of cells."""
