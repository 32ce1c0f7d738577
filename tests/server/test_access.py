import json
import sqlite3
from contextlib import closing

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.devices import Device, api, open_socket, ordinary_move
from tests.support.server import LAN, ServerProcess


def refusal(response):
    return response.status_code, response.json()["error"]["key"]


def test_a_table_shows_nothing_without_one_of_its_tokens(server, client):
    host, stranger = Device.host(server), Device.host(server)
    url = f"tables/{host.table}"
    question = {"id": "q", "token": stranger.token, "query": {"type": "export"}}
    for response in (
        client.get(url),
        client.get(url, headers=stranger.bearer),
        client.delete(url, headers=stranger.bearer),
        client.post(f"{url}/questions", json=question),
        client.post(f"{url}/commands", json=stranger.request({"type": "pause", "paused": True})),
    ):
        assert refusal(response) == (403, "server.not_invited")
    assert client.get("tables").status_code in (404, 405)

    with open_socket(server, host.table) as socket:
        socket.send(json.dumps({"type": "hello", "token": stranger.token}))
        assert json.loads(socket.recv())["error"]["key"] == "server.not_invited"
        with pytest.raises(ConnectionClosed, match="4403"):
            socket.recv()


def test_nobody_moves_for_another_or_chooses_their_dice(server):
    host = Device.host(server).connect()
    guest = host.guest().connect()
    host.until(lambda: host.version >= guest.version)
    roll, before = ordinary_move(host.update), host.version

    assert guest.attempt("act", action=roll)["error"] is not None
    assert host.attempt("act", action=f"{roll} 6 6")["error"] is not None
    assert host.do("act", action=roll)["version"] == before + 1


def test_no_secret_or_token_is_sent_exported_or_stored(server):
    host = Device.host(server).connect()
    guest = host.guest().connect()
    host.play(20)
    guest.until(lambda: guest.version >= host.version)
    assert guest.ask("export")["error"] is None
    assert guest.ask("log")["error"] is None
    while_running = "".join(host.frames + guest.frames)

    host.do("act", action="B resign")
    secret = host.until(lambda: host.view["stage"] == "over").view["dice"]["secret"]

    with closing(sqlite3.connect(server.db.removeprefix("sqlite:///"))) as database:
        query = "SELECT snapshot FROM tables WHERE id = ?"
        (stored,) = database.execute(query, [host.table]).fetchone()
    assert secret in stored
    assert secret not in while_running
    for token in host.token, guest.token:
        assert token not in while_running + stored + server.log()


def test_a_removed_device_is_cut_off(server):
    host = Device.host(server).connect()
    guest = host.guest().connect()
    host.until(lambda: host.version >= guest.version)
    host.do("remove_device", device=guest.update["you"]["device"])
    assert guest.read("error")["key"] == "server.not_invited"


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:1", 200),
        ("192.168.1.20:8642", 200),
        ("[::1]:8642", 200),
        ("Laptop.local", 200),
        ("games.example.org", 403),
        ("localhost.example.org", 403),
        ("localhost@example.org", 403),
        ("laptop; script-src *", 403),
    ],
)
def test_only_names_that_no_outsider_controls_are_answered(client, host, status):
    response = client.get("server", headers={"Host": host})
    assert response.status_code == status
    assert "script-src" not in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize("origin", ["https://example.org", "null", "http://127.0.0.1:1"])
def test_another_sites_page_is_refused(server, client, origin):
    response = client.post("tables", json={}, headers={"Origin": origin})
    assert refusal(response) == (403, "server.foreign_origin")
    assert "Access-Control-Allow-Origin" not in response.headers
    with pytest.raises(InvalidStatus, match="403"), open_socket(server, "any", origin=origin):
        pass


def test_every_response_has_a_strict_policy(server, client):
    for url in server.url, f"{server.url}missing.js", "server":
        headers = client.get(url).headers
        policy = headers["Content-Security-Policy"]
        assert "default-src 'self';" in policy
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy
        assert "*" not in policy
        assert headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize(
    "headers", [{"X-Forwarded-For": "203.0.113.9"}, {"Via": "1.1 proxy"}, {"Host": "laptop.lan"}]
)
def test_a_caller_through_a_proxy_is_not_the_owner(client, headers):
    assert client.get("server", headers=headers).json()["local"] is False
    for method, route in ("POST", "owner/invite"), ("GET", "owner/tables"):
        assert refusal(client.request(method, route, headers=headers)) == (403, "server.owner_only")


def test_a_proxy_that_leaves_no_trace_gets_only_a_redirect_it_cannot_pass_on(server, client):
    response = client.post("owner/invite")
    assert response.status_code == 307
    assert httpx.URL(response.headers["Location"]).port != server.port
    assert client.get("server").json()["urls"] == []

    elsewhere = client.post(response.headers["Location"], headers={"Origin": "http://localhost:1"})
    assert refusal(elsewhere) == (403, "server.foreign_origin")


def test_the_owner_recovers_games_made_on_this_machine_and_no_others(server, client):
    own = Device.host(server)
    game = {"kind": "game", "edition": "banco"}
    phones = client.post("tables", json=game, headers={"Host": "laptop.lan"}).json()["id"]
    client.follow_redirects = True

    listed = client.get("owner/tables").json()["tables"]
    assert (own.table in listed, phones in listed) == (True, False)
    assert client.post(f"owner/tables/{phones}/recover").status_code == 404
    recovered = Device(server, client.post(f"owner/tables/{own.table}/recover").json()).connect()
    assert (recovered.update["you"]["host"], recovered.update["you"]["seats"]) == (True, ["A", "B"])


@pytest.mark.skipif("sys.platform == 'darwin'", reason="macOS has one loopback address")
def test_inviting_phones_opens_the_network_without_a_restart(tmp_path):
    with ServerProcess(tmp_path) as server, api(server, follow_redirects=True) as client:
        host = Device.host(server).connect()
        lan_url = f"http://{LAN}:{server.port}/"
        with pytest.raises(httpx.ConnectError):
            client.get(f"{lan_url}healthz")

        page = {"Origin": server.url.rstrip("/")}
        for _ in range(2):
            invited = client.post("owner/invite", headers=page)
            assert invited.json()["urls"] == [lan_url]
            assert invited.headers["Access-Control-Allow-Origin"] == page["Origin"]

        joined = client.post(f"{lan_url}api/v1/tables/{host.table}/devices", json={})
        assert joined.status_code == 201
        host.until(lambda: len(host.view["devices"]) == 2).play(1)
        server.stop()
        assert "Traceback" not in server.log()


def test_behind_a_proxy_there_is_no_owner_and_each_client_has_its_own_limits(tmp_path):
    flags = "--public-url", "HTTPS://Games.Example.org:443/magnate"
    limits = {"wrong_codes_per_minute": 1}
    with ServerProcess(tmp_path, *flags, limits=limits) as server, api(server) as client:
        page = {"Host": "games.example.org", "Origin": "https://games.example.org"}
        info = client.get("server", headers=page).json()
        assert (info["urls"], info["local"]) == (["https://games.example.org/magnate/"], False)
        assert refusal(client.post("owner/invite")) == (403, "server.owner_only")
        assert "https://games.example.org/magnate/" in server.log()
        assert "█" in server.log()

        def guess(forwarded_for):
            return client.get(
                "codes/BBBBBB", headers={"X-Forwarded-For": forwarded_for}
            ).status_code

        assert [guess("203.0.113.1"), guess("203.0.113.2")] == [404, 404]
        assert guess("203.0.113.3, 203.0.113.1") == 429
