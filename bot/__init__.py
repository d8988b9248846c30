"""Ranks a WikiProject's articles by quality and suggests what to fix next."""

__version__ = "0.2.0"
