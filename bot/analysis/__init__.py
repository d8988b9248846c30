"""Pure functions over frozen dataclasses: no network, database or clock."""
