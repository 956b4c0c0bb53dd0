"""What the peers in Python share: a clock, and the line that the benchmark reads."""

import json
import time


def timed(work):
    start = time.perf_counter()
    value = work()
    return time.perf_counter() - start, value


def report(seconds, check):
    with open("/proc/self/status") as status:
        peak = next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))
    print(json.dumps({"Seconds": seconds, "Check": check, "MB": peak / 1024}))
