"""These are the spacings and sizes of the visual design. Its colours are in `theme`."""


class Space:
    """These gaps and margins are in pixels."""

    HAIR = 2
    TIGHT = 4
    NEAR = 8
    APART = 12
    GROUP = 16
    PAGE = 24


class Type:
    """These text sizes are multiples of the system's size."""

    CAPTION = 0.88
    SMALL = 0.94
    READING = 1.06
    SUBHEADING = 1.15
    HEADING = 1.3
    TITLE = 1.6


class Icon:
    SMALL = 16
    MEDIUM = 20
    MARK = 52


class Radius:
    CONTROL = 7
    PANEL = 10
    CARD = 14
