"""Seats `tenpai bot` on a host that speaks mjai over a WebSocket, as RiichiLab does. Needs websockets.

usage: TOKEN=... websocket_bridge.py wss://HOST/PATH
"""

import json
import os
import subprocess
import sys

from websockets.sync.client import connect

headers = {"Authorization": f"Bearer {os.environ['TOKEN']}"}
with (
    connect(sys.argv[1], additional_headers=headers) as host,
    subprocess.Popen(["tenpai", "bot"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot,
):
    assert bot.stdout is not None
    for message in host:
        print(json.dumps(json.loads(message)), file=bot.stdin, flush=True)
        answer = bot.stdout.readline()
        # The bot answers every event, and the host wants only what it has asked for.
        if "request_id" in json.loads(answer):
            host.send(answer.strip())
