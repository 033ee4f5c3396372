"""The measurements that need Python. Each prints one line, with times in seconds."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import pexpect
from jupyter_client import KernelManager
from pyeda.inter import espresso_exprs, expr

PROMPT = "boolfault>"
TIMEOUT = 60


def espresso(file, rounds):
    """Median times for a file's functions, with and without expansion, and terms."""
    lines = Path(file).read_text().replace("!", "~").splitlines()
    functions = [expr(line) for line in lines]
    whole, minimising = [], []
    for _ in range(int(rounds)):
        start = time.perf_counter()
        dnfs = [function.to_dnf() for function in functions]
        expanded = time.perf_counter()
        minimised = [espresso_exprs(dnf)[0] for dnf in dnfs]
        end = time.perf_counter()
        whole.append(end - start)
        minimising.append(end - expanded)
    return median(whole), median(minimising), sum(len(dnf.cover) for dnf in minimised)


def repl(launcher, code, expected):
    """The time to the first prompt, and to the prompt after the result."""
    start = time.perf_counter()
    environment = os.environ | {"TERM": "xterm", "XDG_STATE_HOME": os.getcwd()}
    with pexpect.spawn(launcher, [], env=environment, timeout=TIMEOUT) as terminal:
        terminal.delaybeforesend = None
        terminal.expect_exact(PROMPT)
        ready = time.perf_counter()
        terminal.send(code + "\r")
        terminal.expect_exact(expected)
        terminal.expect_exact(PROMPT)
        return ready - start, time.perf_counter() - start


def kernel(launcher, code, expected):
    """The time to the kernel's first reply, and to the end of a cell."""
    install = [launcher, "kernel", "install", "--prefix", "."]
    subprocess.run(install, check=True, stdout=subprocess.DEVNULL)
    os.environ["JUPYTER_PATH"] = os.path.abspath("share/jupyter")
    manager = KernelManager(kernel_name="boolfault")
    start = time.perf_counter()
    manager.start_kernel()
    try:
        client = manager.client()
        client.start_channels()
        client.kernel_info(reply=True, timeout=TIMEOUT)
        ready = time.perf_counter()
        messages = []
        client.execute_interactive(code, output_hook=messages.append, timeout=TIMEOUT)
        done = time.perf_counter()
        client.stop_channels()
    finally:
        manager.shutdown_kernel(now=True)
    if expected not in str(messages):
        sys.exit(f"The cell did not show {expected}: {messages}")
    return ready - start, done - start


if __name__ == "__main__":
    probe = {"espresso": espresso, "repl": repl, "kernel": kernel}[sys.argv[1]]
    print(*probe(*sys.argv[2:]))
