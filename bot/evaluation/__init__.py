"""The two papers' tables and figures, for any project."""
