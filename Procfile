wpq: python -m bot
