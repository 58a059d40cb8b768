"""This package shows a workbook or a table as a grid."""
