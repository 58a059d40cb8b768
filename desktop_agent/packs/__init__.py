"""Packs are the heavy parts that are downloaded only on request, and can be removed again."""
