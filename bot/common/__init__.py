"""Records, errors and small helpers that every part uses."""
