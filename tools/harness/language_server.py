"""Ask pyright, pyrefly and ty what an editor would ask them, over the language server protocol.

The messages are plain JSON, because the typed models of lsprotocol and pygls refuse pyrefly's first answer.
"""

from __future__ import annotations

import itertools
import json
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any
from urllib.parse import unquote, urlparse

from harness.checkers import CheckerError, prepare, tuned
from harness.environments import BIN

SERVERS = {"pyright": ("pyright-langserver", "--stdio"), "pyrefly": ("pyrefly", "lsp"), "ty": ("ty", "server")}
CURSOR = "‸"
_PATIENCE_SECONDS = 600


class _Connection:
    def __init__(self, outgoing: IO[bytes], incoming: IO[bytes]) -> None:
        self._outgoing = outgoing
        self._incoming = incoming
        self._ids = itertools.count()

    def send(self, **message: object) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._outgoing.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self._outgoing.flush()

    def ask(self, method: str, params: object) -> Any:
        number = next(self._ids)
        self.send(id=number, method=method, params=params)
        while "method" in (message := self._receive()) or message["id"] != number:
            if "method" in message and "id" in message:
                self.send(id=message["id"], result=None)
        if "error" in message:
            raise CheckerError(f"{method} failed: {message['error']}")
        return message.get("result")

    def _receive(self) -> Any:
        headers = dict(line.lower().split(b": ", 1) for line in iter(lambda: self._incoming.readline().strip(), b""))
        if not headers:
            raise CheckerError("the language server stopped")
        return json.loads(self._incoming.read(int(headers[b"content-length"])))


class Editor:
    """Each question takes the whole text of the one open file, in which `CURSOR` marks where it is asked."""

    def __init__(self, connection: _Connection, file: Path) -> None:
        self._connection = connection
        self._file = file
        self._versions = itertools.count()

    def completions(self, source: str) -> set[str]:
        (found,) = self._ask("completion", source)
        return {item["label"] for item in (found["items"] if isinstance(found, dict) else found or ())}

    def signatures(self, source: str) -> list[str]:
        (found,) = self._ask("signatureHelp", source)
        return [signature["label"] for signature in found["signatures"]] if found else []

    def hovers(self, source: str) -> list[str]:
        """The Markdown that is shown at each cursor."""
        return [found["contents"]["value"] if found else "" for found in self._ask("hover", source)]

    def definitions(self, source: str) -> list[tuple[Path, str]]:
        """Each file that go-to-definition offers, with the line that it lands on."""
        (found,) = self._ask("definition", source)
        places = []
        for place in [found] if isinstance(found, dict) else found or ():
            path = Path(unquote(urlparse(place["uri"]).path))
            places.append((path, path.read_text("utf-8").splitlines()[place["range"]["start"]["line"]].strip()))
        return places

    def _ask(self, question: str, source: str) -> list[Any]:
        text, version = source.replace(CURSOR, ""), next(self._versions)
        document = {"uri": self._file.as_uri()}
        if version:
            change = {"textDocument": {**document, "version": version}, "contentChanges": [{"text": text}]}
            self._connection.send(method="textDocument/didChange", params=change)
        else:
            opened = {**document, "version": version, "languageId": "python", "text": text}
            self._connection.send(method="textDocument/didOpen", params={"textDocument": opened})
        positions = [
            {"line": row, "character": column}
            for row, line in enumerate(source.splitlines())
            for column in itertools.accumulate(map(len, line.split(CURSOR)[:-1]))
        ]
        method = f"textDocument/{question}"
        return [self._connection.ask(method, {"textDocument": document, "position": each}) for each in positions]


@contextmanager
def editor(server: str, folder: Path, python: Path, *, is_timed: bool = False) -> Iterator[Editor]:
    """Start `server` on `folder`, which must lie outside the checkout, with the environment of `python` activated."""
    variables = prepare(folder)
    variables |= {"VIRTUAL_ENV": str(python.parents[1]), "PATH": f"{python.parent}:{variables['PATH']}"}
    file = folder / "edited.py"
    file.touch()
    program, *arguments = SERVERS[server]
    plain, pipe = [str(BIN / program), *arguments], subprocess.PIPE
    command = plain if is_timed else tuned(plain)
    with subprocess.Popen(
        command, cwd=folder, env=variables, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
    ) as process:
        assert process.stdin and process.stdout
        connection = _Connection(process.stdin, process.stdout)
        watchdog = threading.Timer(_PATIENCE_SECONDS, process.kill)
        watchdog.start()
        try:
            _initialize(connection, folder)
            yield Editor(connection, file)
            connection.ask("shutdown", None)
            connection.send(method="exit")
            process.communicate()
        finally:
            watchdog.cancel()


def _initialize(connection: _Connection, folder: Path) -> None:
    params = {
        "processId": None,
        "rootUri": folder.as_uri(),
        "workspaceFolders": [{"uri": folder.as_uri(), "name": folder.name}],
        "capabilities": {"textDocument": {"hover": {"contentFormat": ["markdown"]}}},
    }
    connection.ask("initialize", params)
    connection.send(method="initialized", params={})
