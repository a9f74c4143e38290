"""A program on a real pseudo-terminal, and what that terminal would show."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time

import pyte

_TAKE_TERMINAL = "import os, sys; os.login_tty(os.dup(0)); os.execv(sys.argv[1], sys.argv[1:])"
_PATIENCE = 60
_OF_ANOTHER_TERMINAL = ("COLUMNS", "LINES", "NO_COLOR", "COLORTERM")


class Terminal:
    def __init__(self, command, size=(80, 24), **environment):
        self._near, self._far = pty.openpty()
        self._screen = pyte.Screen(*size)
        self._stream, self._shown = pyte.ByteStream(self._screen), 0
        self.output = b""
        self.resize(*size)
        inherited = {name: value for name, value in os.environ.items() if name not in _OF_ANOTHER_TERMINAL}
        self.process = subprocess.Popen(
            [sys.executable, "-S", "-c", _TAKE_TERMINAL, *map(str, command)],
            stdin=self._far,
            env={**inherited, "TERM": "xterm-256color", "PYTHONUTF8": "1", **environment},
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.hang_up()
        self.process.wait()

    def hang_up(self):
        for end in {self._near, self._far} - {None}:
            os.close(end)
        self._near = self._far = None

    def resize(self, width, height):
        self._screen.resize(height, width)
        fcntl.ioctl(self._near, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))

    def type(self, keys):
        os.write(self._near, keys.encode())

    def read(self, seconds):
        """Take what the program writes within that time, and say whether it wrote."""
        if ready := bool(select.select([self._near], [], [], seconds)[0]):
            self.output += os.read(self._near, 1 << 16)
        return ready

    @property
    def text(self):
        self._stream.feed(self.output[self._shown :])
        self._shown = len(self.output)
        return "\n".join(self._screen.display)

    @property
    def is_restored(self):
        """Whether typing echoes again, and the program has left the alternate screen."""
        echoes = termios.tcgetattr(self._far)[3] & termios.ECHO
        return bool(echoes) and self.output.rfind(b"\x1b[?1049l") > self.output.rfind(b"\x1b[?1049h")

    def until(self, condition):
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"waited in vain on this screen:\n{self.text}"
            self.read(0.02)

    def until_shown(self, text):
        self.until(lambda: text in self.text)

    def until_exit(self):
        self.until(lambda: self.process.poll() is not None and not self.read(0))
        return self.process.returncode
