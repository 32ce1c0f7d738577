"""The system's own Firefox and WebKit, which Playwright cannot drive, through WebDriver."""

import itertools
import json
import shutil
import subprocess
from contextlib import contextmanager, suppress

import httpx
import psutil
import pytest
from websockets.sync.client import connect

from tests.support.processes import wait_until
from tests.support.server import HOST, PATIENCE, free_port

# With no names to look up and no proxy, Firefox reaches nothing but the test's own server.
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


def wait_for(attempt, what):
    """The first result of `attempt` that is true. Until then, nothing may be listening yet."""

    def try_once():
        with suppress(OSError, httpx.ConnectError):
            return attempt()

    return wait_until(try_once, what, PATIENCE)


def _program(*names, package):
    for name in names:
        if found := shutil.which(name):
            return found
    pytest.skip(f"{names[0]} is not installed (on Debian: `apt install {package}`).")


@contextmanager
def _running(command, folder):
    with (folder / "browser.log").open("wb") as log:
        process = psutil.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
    try:
        yield
    finally:
        family = [*process.children(recursive=True), process]
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.terminate()
        for member in psutil.wait_procs(family, timeout=5)[1]:
            with suppress(psutil.NoSuchProcess):
                member.kill()


def _tap(x, y):
    steps = [
        {"type": "pointerMove", "x": x, "y": y},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


class _Firefox:
    def __init__(self, socket):
        self._socket, self._ids = socket, itertools.count(1)
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.getTree")["contexts"][0]["context"]

    def _call(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(PATIENCE))).get("id") != number:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]

    def goto(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        answer = self._call(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def tap(self, x, y):
        self._call("input.performActions", context=self._tab, actions=_tap(x, y))


class _WebKit:
    def __init__(self, client):
        self._client, self._path = client, "session"
        self._path += "/" + self._call("", capabilities={})["sessionId"]

    def _call(self, route, **body):
        answer = self._client.post(self._path + route, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def goto(self, url):
        self._call("/url", url=url)

    def evaluate(self, expression):
        return self._call("/execute/sync", script=f"return {expression}", args=[])

    def tap(self, x, y):
        self._call("/actions", actions=_tap(x, y))


@contextmanager
def firefox(folder):
    program, port = _program("firefox-esr", "firefox", package="firefox-esr"), free_port()
    profile = folder / "profile"
    profile.mkdir()
    lines = [f'user_pref("{name}", {json.dumps(to)});' for name, to in FIREFOX_PREFERENCES.items()]
    (profile / "user.js").write_text("\n".join(lines), encoding="ascii")
    flags = ["--headless", "--no-remote", "--profile", profile, f"--remote-debugging-port={port}"]
    with _running([program, *flags], folder):
        log = folder / "browser.log"
        wait_for(lambda: b"BiDi listening" in log.read_bytes(), "Firefox to start")
        with connect(f"ws://{HOST}:{port}/session", proxy=None, open_timeout=PATIENCE) as socket:
            yield _Firefox(socket)


@contextmanager
def webkit(folder):
    driver, port = _program("WebKitWebDriver", package="webkit2gtk-driver"), free_port()
    screen = [_program("xvfb-run", package="xvfb xauth"), "-a", "-s", "-screen 0 1280x900x24"]
    with (
        _running([*screen, driver, f"--port={port}"], folder),
        httpx.Client(base_url=f"http://{HOST}:{port}", timeout=PATIENCE, trust_env=False) as client,
    ):
        wait_for(lambda: client.get("status").is_success, "WebKit's driver to start")
        yield _WebKit(client)
