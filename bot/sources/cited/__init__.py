"""Reading the web pages that articles cite."""
