"""This package prepares a workbook or a table to be shown as a grid. Only `book` runs outside the workers."""
