reports: python -m bot schedule --once --config "$TOOL_DATA_DIR/wpq.toml"
