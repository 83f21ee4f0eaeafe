"""An engine that misbehaves, as its first argument says, on its first step."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

fault, marker = sys.argv[1:]
print("Unruly Engine 1.0", flush=True)
subprocess.Popen([sys.executable, "-c", "import time; time.sleep(300)", marker])
REPLIES = {
    "rubbish": "Loading level...",
    "short": '{"steps": 1, "over": false}',
    "nan": '{"steps": 1, "over": true, "events": [{"step": 1, "type": "scored", "points": NaN}]}',
    "quoted": '{"steps": "1", "over": true}',
    "error": '{"error": "no such level", "steps": 3}',
}
for number, line in enumerate(sys.stdin):
    if number == 40:
        Path("well-under-way").touch()
    request, reply = json.loads(line), {}
    if request["op"] == "reset":
        played = 0
    elif request["op"] == "hello":
        reply = {"protocol": 2 if fault == "newer" else 1, "buttons": ["a"], "tick_ms": 20}
    elif request["op"] == "step":
        hoard = []
        while fault in ("hang", "hoard"):
            hoard += [b"x" * 2**22] if fault == "hoard" else []
            time.sleep(0.002)
        if fault == "die":
            print("out of cheese", file=sys.stderr, flush=True)
            os._exit(7)
        points = {"clock": time.time_ns(), "pid": os.getpid()}.get(fault, 0)
        if fault == "tired" and number > 30:
            points = time.time_ns()
        events = [{"step": 1, "type": "scored", "points": points}]
        time.sleep(0.05 * (fault == "slow"))
        reply = REPLIES.get(fault, {"steps": 1, "over": True, "events": events})
        if fault == "twice" and number > 20:
            print(json.dumps(reply), flush=True)
        if fault == "late" and len(request["inputs"]) > 1 and played > 400:
            events[0]["points"] = time.time_ns()
        if fault == "late" and played <= 400:
            played += len(request["inputs"])
            reply = {"steps": len(request["inputs"]), "over": False}
    print(reply if isinstance(reply, str) else json.dumps(reply), flush=True)
