"""An Arcade agent: it takes the legal move to the cell it has visited least."""
from __future__ import annotations

import json
import sys
from collections import Counter

STEPS = {"N": (0, -1), "S": (0, 1), "E": (1, 0), "W": (-1, 0)}
visits: Counter[tuple[int, int]] = Counter()

for line in sys.stdin:
    world = json.loads(line)
    x, y = world["agent"]
    visits[x, y] += 1
    move = min(world["legal"], key=lambda m: visits[x + STEPS[m][0], y + STEPS[m][1]])
    print(json.dumps({"move": move}), flush=True)
