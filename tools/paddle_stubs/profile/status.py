"""Which profile applies to a project, and why."""

from __future__ import annotations

from dataclasses import dataclass

from paddle_stubs.profile import checkers, file
from paddle_stubs.profile.project import Project
from paddle_stubs.remedies import Remedy, own_command


@dataclass(frozen=True)
class Status:
    text: str
    notes: tuple[str, ...] = ()
    remedy: Remedy | None = None  # only where no profile applies


def of(project: Project) -> Status:
    paths = project.profile_files()
    if not paths:
        return Status(f"the {file.DEFAULT} profile applies, as the default: {project.root} has no {file.NAME}")
    if len(paths) > 1:
        text = f"{paths[0]} and {paths[1]} both choose a profile, and checkers differ on which they read"
        return Status(text, remedy=Remedy(advice="Delete one of them."))
    (path,) = paths
    try:
        choice = file.read(path)
    except OSError as error:
        return Status(f"{path} cannot be read: {error.strerror}", remedy=Remedy(advice="Fix or delete it."))
    if choice.profile not in file.PROFILES:
        fault = f"names the unknown profile {choice.profile!r}" if choice.profile else "imports no profile"
        rewrite = own_command("profile", file.DEFAULT, "--force", "--project", str(project.root))
        return Status(
            f"{path} {fault}, so checkers let mistakes pass",
            remedy=rewrite.then(Remedy(advice=f"That replaces the file. The profiles are {', '.join(file.PROFILES)}.")),
        )
    edited = " (the file has changes of your own)" if choice.is_changed else ""
    text = f"the {choice.profile} profile applies, as chosen in {path}{edited}"
    return Status(text, tuple(checkers.needs(project, path.parent)))
