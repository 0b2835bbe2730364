"""Run the check on computations over recorded model solutions, right and wrong.

    python benchmarks/step_checker.py SOLUTIONS.jsonl

A row is {"solution": ..., "is_correct": true}. The flags on solutions with a right final answer are
printed, since only reading them tells a false alarm from a slip that did not change the answer.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from core.maths.prose import false_claims


def main(path: str) -> None:
    total, flagged = Counter[bool](), Counter[bool]()
    for row in map(json.loads, Path(path).read_text(encoding="utf-8").splitlines()):
        right = str(row["is_correct"]).lower() == "true"
        claims = [claim for line in row["solution"].splitlines() for claim in false_claims(line)]
        total[right] += 1
        flagged[right] += bool(claims)
        if right:
            for claim in claims:
                print(f"{row.get('id', '')}: {claim.reason}")
    for right, name in ((True, "right"), (False, "wrong")):
        print(f"flagged {flagged[right]} of {total[right]} solutions with a {name} final answer")


if __name__ == "__main__":
    main(*sys.argv[1:])
