"""Runs a command under a shell in a real pseudo-terminal, pastes grids into it, and prints the window.

Usage: terminal.py PROMPT COMMAND PIECE < GRIDS

The grids go in PIECE bytes at a time. After each piece this waits for the answers that are due, so
they land in the middle of the echo, and in the same places on every machine. With PIECE 0 the grids
go in all at once, and the echo and the answers race each other.
"""

import os
import pty
import re
import sys

prompt, command, piece = sys.argv[1], sys.argv[2], int(sys.argv[3])
grids = sys.stdin.buffer.read()
grid_ends = [grid.end() for grid in re.finditer(rb"[NSEW]\n(?=\d)", grids)]

shell, terminal = pty.fork()
if shell == 0:
    os.execvpe("sh", ["sh", "-i"], {**os.environ, "PS1": prompt, "ENV": ""})
window = b""


def read_until(is_done):
    global window
    while not is_done():
        window = (window + os.read(terminal, 65536)).replace(b"\r\n", b"\n")


def paste(text):
    while text:
        text = text[os.write(terminal, text) :]


def lines_that_are_due(pasted):
    """The lines of the echo, and an answer for each whole grid."""
    return grids[:pasted].count(b"\n") + sum(end <= pasted for end in grid_ends)


read_until(lambda: window)
paste(command.encode() + b"\n")
read_until(lambda: window.endswith(command.encode() + b"\n"))
shown_prompt = window[: -len(command) - 1]
start = len(window)

if piece == 0:
    paste(grids)
else:
    for at in range(0, len(grids), piece):
        paste(grids[at : at + piece])
        read_until(lambda: window.count(b"\n", start) >= lines_that_are_due(at + piece))
read_until(lambda: shown_prompt in window[start:])
os.close(terminal)
os.waitpid(shell, 0)
sys.stdout.buffer.write(window)
