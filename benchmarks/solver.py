"""How long Space Between Us takes to solve, in a new process each time, imports included.

python -m benchmarks.solver [runs]
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

LARGEST = {"tracks": [{"trunk": "." * 30, "left": "." * 15, "right": "." * 15}]}


def main(runs: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        largest = Path(folder, "largest.json")
        largest.write_text(json.dumps(LARGEST))
        for name, flags in [
            ("template 1", []),
            ("template 2", ["-o", "template=2"]),
            ("template 3", ["-o", "template=3", "-o", "dice=6"]),
            ("60 plain blocks", ["--content", str(largest)]),
            ("template 1, four players", ["--players", "4"]),
        ]:
            command = [sys.executable, "-m", "spacetable", "solve", "between-us", "--json", *flags]
            seconds = []
            for _ in range(runs):
                start = time.perf_counter()
                odds = json.loads(subprocess.check_output(command))
                seconds.append(time.perf_counter() - start)
            figures = f"{odds['wins'][0]:.5f} in {odds['turns']:.1f} turns"
            print(
                f"{name}: {figures}; median {median(seconds):.1f} s, slowest {max(seconds):.1f} s"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
