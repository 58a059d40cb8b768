"""This package edits a workbook inside its own XML, so that whatever an edit does not touch stays as it is."""
