"""The commands that play in a match. `src/match/process.hpp` says what each method must do."""

from __future__ import annotations

import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from queue import Empty, Queue, SimpleQueue
from threading import Thread
from typing import IO

from ._basics import Error


class Process:
    """A thread serves each pipe, because on Windows a pipe cannot be waited for with a time limit."""

    def __init__(self, command: str, pipe: int = subprocess.PIPE) -> None:
        try:
            # In a session of its own, Ctrl-C misses it and one signal reaches all that it starts.
            self._child = subprocess.Popen(
                command, shell=True, bufsize=0, stdin=pipe, stdout=pipe, start_new_session=True
            )
        except OSError as error:
            raise Error(f"cannot start a command: {error.strerror}", "bad_request") from error
        self._to_send: SimpleQueue[bytes | None] = SimpleQueue()
        self._received: Queue[bytes | None] = Queue(maxsize=16)
        self._output_has_ended = self._is_killed = False
        try:
            self._serve()
        except BaseException:
            self.finish(0)
            raise

    def write(self, text: bytes) -> None:
        self._to_send.put(text)

    def read(self, wait: float) -> bytes | None:
        if self._output_has_ended:
            return None
        try:
            output = self._received.get(timeout=wait)
        except Empty:
            return b""
        self._output_has_ended = output is None
        return output

    def finish(self, wait: float) -> int | None:
        """Also ends all that is left of the command, and may be called again."""
        self._to_send.put(None)
        try:
            return self._child.wait(wait)
        except subprocess.TimeoutExpired:
            return None
        finally:
            self._kill()

    def _kill(self) -> None:
        if self._is_killed:
            return
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._child.pid, signal.SIGKILL)
        elif self._child.poll() is None:
            subprocess.run(["taskkill", "/f", "/t", "/pid", str(self._child.pid)], capture_output=True)
        self._is_killed = True
        self._child.wait()
        # The receiving thread may be waiting for room.
        while self.read(0):
            pass

    def _serve(self) -> None:
        Thread(target=self._send, args=[self._child.stdin], daemon=True).start()
        Thread(target=self._receive, args=[self._child.stdout], daemon=True).start()

    def _send(self, pipe: IO[bytes] | socket.SocketIO) -> None:
        with suppress(OSError), pipe:
            while text := self._to_send.get():
                while text:
                    text = text[pipe.write(text) :]

    def _receive(self, pipe: IO[bytes] | socket.SocketIO) -> None:
        with suppress(OSError), pipe:
            while not self._is_killed and (output := pipe.read(65536)):
                self._received.put(output)
        self._received.put(None)


class TcpProcess(Process):
    def __init__(self, command: str) -> None:
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._listener.settimeout(0.05)
        super().__init__(command.replace("{port}", str(self._listener.getsockname()[1])), subprocess.DEVNULL)

    def _serve(self) -> None:
        Thread(target=self._talk, daemon=True).start()

    def _talk(self) -> None:
        connection = self._accept()
        if connection is None:
            self._received.put(None)
            return
        with suppress(OSError), connection:
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            Thread(target=self._receive, args=[connection.makefile("rb", 0)], daemon=True).start()
            self._send(connection.makefile("wb", 0))
            connection.shutdown(socket.SHUT_WR)

    def _accept(self) -> socket.socket | None:
        with suppress(OSError), self._listener:
            while self._child.poll() is None:
                with suppress(TimeoutError):
                    return self._listener.accept()[0]
        return None
