"""This package holds the pieces of a workbook that is being edited. Rows and columns count from 1."""
