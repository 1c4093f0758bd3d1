"""Find Paddle and these stubs in the running environment, without importing either."""

from __future__ import annotations

import csv
import re
import sys
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from paddle_stubs.origin import Origin

STUBS = "paddle-stubs"  # the name of both our distribution and its folder
CPU_BUILD = "paddlepaddle"  # the builds for devices add a suffix to this name


@dataclass(frozen=True)
class Distribution:
    name: str  # normalized
    version: str
    site: Path  # the folder that it is installed in
    record: str
    installer: str  # such as "pip" or "uv"
    origin: Origin | None
    requirements: tuple[str, ...]

    @property
    def editable(self) -> bool:
        return self.origin is not None and self.origin.editable

    @property
    def stub_folder(self) -> Path:
        """Where its stubs are, if it has any."""
        source = Path(self.origin.address).resolve() if self.origin and self.editable else self.site
        return source / STUBS

    def provides(self, folder: str) -> bool:
        return f"\n{folder}/" in f"\n{self.record}"

    def hashes(self, folder: str) -> dict[Path, str]:
        """The files that were installed in `folder`, each with its `algorithm=digest`, which may be empty."""
        rows = csv.reader(self.record.splitlines())
        return {self.site / row[0]: row[1] for row in rows if len(row) > 1 and row[0].startswith(f"{folder}/")}

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


@dataclass(frozen=True)
class Installation:
    paddle_folder: Path | None  # what `import paddle` would load
    paddle_version: str | None  # by that folder's own account
    paddles: list[Distribution]  # all that claim the `paddle` package
    stubs: Distribution | None
    rival_stubs: list[Distribution]
    stub_folders: list[Path]  # every `paddle-stubs` folder on the search path


def search_path() -> list[Path]:
    """The folders that packages are found in. The current one, which `python -m` adds, is not among them."""
    entries = sys.path if getattr(sys.flags, "safe_path", sys.flags.isolated) else sys.path[1:]
    return list(dict.fromkeys(Path(entry).resolve() for entry in entries if Path(entry).is_dir()))


def survey() -> Installation:
    path = search_path()
    related = [found for site in path for found in _related_distributions(site)]
    stubs = next((found for found in related if found.name == STUBS), None)
    folder = next((site / "paddle" for site in path if (site / "paddle" / "__init__.py").is_file()), None)
    return Installation(
        paddle_folder=folder,
        paddle_version=_version_of(folder) if folder else None,
        paddles=[found for found in related if _is_paddle(found)],
        stubs=stubs,
        rival_stubs=[found for found in related if found is not stubs and found.provides(STUBS)],
        stub_folders=[site / STUBS for site in path if (site / STUBS).is_dir()],
    )


def _is_paddle(found: Distribution) -> bool:
    if found.record:
        return "\npaddle/__init__.py," in f"\n{found.record}"  # device plug-ins add files to the package, but not this
    return found.name.startswith(CPU_BUILD) and not found.name.endswith("stubs")


def _related_distributions(site: Path) -> list[Distribution]:
    related = []
    for found in metadata.distributions(path=[str(site)]):
        try:
            record = found.read_text("RECORD") or ""
            if record and "paddle" not in record:
                continue
            header = _header(found)
            installer = (found.read_text("INSTALLER") or "").strip()
            origin = Origin.read(found.read_text("direct_url.json"))
        except (OSError, ValueError):
            continue  # a damaged distribution is as good as absent; its files are then reported as having no owner
        fields = dict(re.findall(r"^(Name|Version): *(\S+)", header, re.MULTILINE))
        if len(fields) == 2:
            name = re.sub(r"[-_.]+", "-", fields["Name"]).lower()
            requirements = tuple(re.findall(r"^Requires-Dist: *(.+)", header, re.MULTILINE))
            related.append(Distribution(name, fields["Version"], site, record, installer, origin, requirements))
    return sorted(related, key=str)


def _header(found: metadata.Distribution) -> str:
    return (found.read_text("METADATA") or found.read_text("PKG-INFO") or "").partition("\n\n")[0]


def _version_of(folder: Path) -> str | None:
    for file in (folder / "version" / "__init__.py", folder / "version.py"):
        if file.is_file():
            stated = re.search(
                r"""^full_version\s*=\s*['"](.+?)['"]""", file.read_text("utf-8", "replace"), re.MULTILINE
            )
            return stated[1] if stated else None
    return None
