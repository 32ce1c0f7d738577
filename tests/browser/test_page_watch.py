"""The other browser tests rely on these problems being noticed."""

import pytest

from tests.support.chromium import PLAIN_HTTP_HOST

POLICY = "<meta http-equiv='Content-Security-Policy' content=\"style-src 'none'\">"


@pytest.mark.parametrize(
    ("html", "problem"),
    [
        ("<script>console.error('lost a pawn')</script>", "lost a pawn"),
        ("<script>throw new Error('lost a die')</script>", "Uncaught: .*lost a die"),
        ("<script>Promise.reject(new Error('lost a card'))</script>", "Uncaught: .*lost a card"),
        (f"{POLICY}<p style='color: red'>", "Content Security Policy"),
    ],
)
def test_a_problem_is_noticed_until_it_is_allowed(page, page_watch, html, problem):
    page.route("**/*", lambda route: route.fulfill(content_type="text/html", body=html))
    page.goto(f"http://{PLAIN_HTTP_HOST}/")
    page.wait_for_load_state("networkidle")
    assert page_watch.problems()
    page_watch.allow(problem)
    assert not page_watch.problems()
