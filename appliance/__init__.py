"""Buzzword, a party-game box. The `buzzword` command is offered; these modules are internal."""

__version__ = "1.1.0"
