"""Where a distribution was installed from, by its direct_url.json, and how to name that place to an installer."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit


@dataclass(frozen=True)
class Origin:
    url: str
    subdirectory: str = ""
    vcs: str | None = None
    commit: str | None = None
    is_folder: bool = False
    editable: bool = False

    @classmethod
    def read(cls, direct_url: str | None) -> Origin | None:
        """None for what was installed by name, and for a record that cannot be understood."""
        try:
            record = json.loads(direct_url or "{}")
            vcs, folder = record.get("vcs_info", {}), record.get("dir_info")
            return cls(
                url=record["url"],
                subdirectory=record.get("subdirectory") or "",
                vcs=vcs.get("vcs"),
                commit=vcs.get("commit_id"),
                is_folder=folder is not None,
                editable=bool(folder and folder.get("editable")),
            )
        except (AttributeError, KeyError, ValueError):
            return None

    @property
    def path(self) -> Path | None:
        """The file, folder or repository, if it is on this machine."""
        from urllib.request import url2pathname  # slow to import, and needed only for a remedy

        parts = urlsplit(self.url)
        host = "" if parts.netloc in ("", "localhost") else f"//{parts.netloc}"
        return Path(url2pathname(host + parts.path)) if parts.scheme == "file" else None

    @property
    def is_gone(self) -> bool:
        path = self.path
        return path is not None and not (path / self.subdirectory if self.is_folder else path).exists()

    @property
    def address(self) -> str:
        """The argument that installs the same again: for a repository, the very commit."""
        path = self.path
        if path and not self.vcs and (self.is_folder or not self.subdirectory):
            return str(path / self.subdirectory)
        url = f"{self.vcs}+{self.url}@{self.commit}" if self.vcs else self.url
        return f"{url}#subdirectory={self.subdirectory}" if self.subdirectory else url

    def sibling(self, here: str, there: str) -> Origin | None:
        """The subdirectory `there` of the source tree whose subdirectory `here` this is. A wheel has no tree."""
        path = self.path
        if self.is_folder and path:
            levels = len(PurePosixPath(here).parts)
            root = Path(*(path / self.subdirectory).parts[: -levels or None])
            return Origin(root.as_uri(), there, is_folder=True)
        return replace(self, subdirectory=there) if self.vcs or self.subdirectory else None
