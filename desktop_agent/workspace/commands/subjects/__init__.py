"""This package splits a command into subjects: the canonical parts that saved rules are compared with."""
