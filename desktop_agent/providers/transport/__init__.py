"""This package sends requests through the official SDKs, and explains their failures."""
