"""One run: open, sync, score, report, publish. Start reading at run.py."""
