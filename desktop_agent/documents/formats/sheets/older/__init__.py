"""This package reads xls, xlsb and Excel 2003's XML."""

# How the records of an .xls file start. Excel 4 and many web shops' exports store them with no container around them.
XLS_RECORDS = (b"\t\0\4\0", *(bytes([9, version, size, 0]) for version in (2, 4, 8) for size in range(4, 21)))
