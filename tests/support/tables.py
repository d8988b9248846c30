"""Reading the CSV files that the bot writes."""

import csv


def read_rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
