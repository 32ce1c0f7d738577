"""Waiting for what happens in another process."""

import time

import psutil


def wait_until(condition, what="it", seconds=200):
    """The first result of `condition` that is true."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Still waiting for {what}."
        time.sleep(0.02)
    return result


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
