"""What the operator supplies: the settings' schema, its messages, and member lists."""
