"""These strips and badges say how the chat in front stands."""
