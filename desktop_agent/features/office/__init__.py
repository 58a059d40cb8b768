"""These tools make and change workbooks, documents and PDFs, and show the result before it is written."""
