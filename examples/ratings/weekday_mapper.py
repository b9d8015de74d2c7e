"""A TRANSFORM script: replaces each rating's Unix time by its weekday, Monday being 1."""

import sys
from datetime import datetime

for line in sys.stdin:
    movie, rate, unixtime, userid = line.rstrip("\n").split("\t")
    weekday = datetime.fromtimestamp(int(unixtime)).isoweekday()
    print(movie, rate, weekday, userid, sep="\t")
