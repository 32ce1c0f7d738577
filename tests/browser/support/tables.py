"""Quick ways to a table, for tests that are not about the set-up screen."""

import json
from urllib.parse import urlsplit

from tests.support.chromium import PLAIN_HTTP_HOST

PEOPLE = ({"name": "Ana"}, {"name": "Bram"})


def plain_http_url(server):
    """The server as a phone on the home network sees it: without a secure context."""
    return f"http://{PLAIN_HTTP_HOST}:{server.port}/"


def use_settings(page, **settings):
    """The viewer's settings from the next load on. By default: no animation, sound or hints."""
    chosen = json.dumps({"speed": "instant", "sound": False, "hints": False, **settings})
    page.add_init_script(f"localStorage['magnate.settings.v1'] ??= {json.dumps(chosen)}")


def open_table(page, url, *, seats=PEOPLE, settings=(), **request):
    """Makes a table with this page as its host and opens it. Gives its `id`, `code` and `token`.

    `request` is the rest of a `CreateRequest`: by default a started game of Boutique whose bots
    do not pause. Pass `start=False` for a lobby.
    """
    body = {"kind": "game", "edition": "boutique", "start": True, **request}
    body |= {"seats": list(seats), "settings": {"speed": "instant", **dict(settings)}}
    return _enter(page, url, "tables", body)


def _enter(page, url, route, body):
    if urlsplit(page.url).netloc != urlsplit(url).netloc:
        page.goto(url)
    admission = page.evaluate(
        """async ([route, body]) => {
          const headers = { "Content-Type": "application/json" };
          const request = { method: "POST", headers, body: JSON.stringify(body) };
          const admission = await (await fetch(`api/v1/${route}`, request)).json();
          if (admission.error) throw new Error(JSON.stringify(admission.error));
          const key = "magnate.tables.v1";
          const tables = { ...JSON.parse(localStorage[key] ?? "{}"), [admission.id]: admission };
          localStorage[key] = JSON.stringify(tables);
          dispatchEvent(new StorageEvent("storage", { key }));
          location.hash = `#/table/${admission.id}`;
          return admission;
        }""",
        [route, body],
    )
    page.locator(".frame").wait_for()
    return admission


def join_table(page, url, table, name=None):
    """Opens the table on another device, which takes a seat in the lobby if it has a name."""
    page.goto(f"{url}#/table/{table['id']}")
    page.locator(".frame").wait_for()
    if name:
        page.locator(".lobby-take").get_by_role("textbox").fill(name)
        page.locator(".lobby-take [type=submit]").click()
        page.locator(".lobby-take").wait_for(state="detached")


def choose_from_menu(page, entry):
    page.get_by_role("button", name="Menu", exact=True).click()
    page.get_by_role("dialog", name="Menu").get_by_role("button", name=entry).click()
