"""The plainest of web hosts: files from a folder on loopback, with no compression."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class _Quiet(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        # Windows' registry often calls a script plain text, which no browser runs.
        return "text/javascript" if path.endswith(".js") else super().guess_type(path)

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    """Gives the address of the folder, which stops answering when the block ends."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
