"""This package reads e-mail from .eml files, and mail, appointments, contacts and tasks from Outlook's .msg files."""

from .reading import read_eml, read_msg

__all__ = ["read_eml", "read_msg"]
