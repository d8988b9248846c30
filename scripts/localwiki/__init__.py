"""A throwaway real MediaWiki on loopback, for tests and for trying the bot."""
