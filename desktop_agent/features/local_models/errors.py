from desktop_agent.packs.errors import PackError


class LocalError(PackError):
    """A model on this computer could not be set up or started. The message tells the user what to do."""
