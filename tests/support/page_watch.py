"""Collects what goes wrong in a page without anybody seeing it."""

import re

REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  console.error(`Content Security Policy: ${event.violatedDirective} blocked ${event.blockedURI}`));
"""


class PageWatch:
    """Console errors, uncaught exceptions and violations of the content security policy."""

    def __init__(self):
        self._seen = []
        self._allowed = []
        self._contexts = []

    def watch(self, context):
        self._contexts.append(context)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("console", self._hear)
        context.on("weberror", lambda event: self._seen.append(f"Uncaught: {event.error}"))

    def allow(self, pattern):
        """Expect errors that match this regular expression, such as those of a stopped server."""
        self._allowed.append(re.compile(pattern))

    def problems(self):
        for context in self._contexts:
            if context.pages:
                # Playwright delivers events only during a call.
                context.cookies()
        return [text for text in self._seen if not any(ok.search(text) for ok in self._allowed)]

    def _hear(self, message):
        if message.type == "error":
            self._seen.append(f"{message.text} ({message.location['url']})")
