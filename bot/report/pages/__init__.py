"""What each page says, whatever the markup."""
