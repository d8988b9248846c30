"""Posting reports to a wiki, and reading what a project asks for there."""
