"""Keep the user's files as they are: what the checked code writes goes to a copy in the scratch folder.

Python's own calls are diverted, so that the code can read back what it wrote. Two guards stand behind that: an audit
hook refuses the Python calls that slip past, and on Linux the kernel refuses native code and other programs.
"""

from __future__ import annotations

import builtins
import contextlib
import errno
import functools
import io
import os
import pathlib
import shutil
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from paddle_stubs.model import landlock

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_DEVICES = ("/dev", "/proc") if os.name == "posix" else ("\\\\.", "//.")
# An audit event -> the positions of the paths that it changes.
_AUDITED = {
    **dict.fromkeys(("os.remove", "os.rmdir", "os.mkdir", "os.truncate", "os.chmod", "os.chown", "os.utime"), (0,)),
    **dict.fromkeys(("os.link", "os.symlink", "_winapi.CopyFile2"), (1,)),
    "os.rename": (0, 1),
}
# Paddle writes these files from C++. Each function is given with the name and the position of its path.
_PADDLES = {
    "save": ("path", 1),
    "jit.save": ("path", 1),
    "static.save": ("model_path", 1),
    "static.save_inference_model": ("path_prefix", 0),
    "jit.load": ("path", 0),
}


class _Thread(threading.local):
    busy = False  # in a call of our own, which is not diverted again


class _Unbound:
    """Like the built-in function that it stands for, it does not become a method when a class holds it."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._call(*args, **kwargs)


class Diversion:
    """`told` gets each of the user's paths that would have been changed. The `free` folders may change."""

    def __init__(self, scratch: str, told: Callable[[str], None], free: Sequence[str] = ()) -> None:
        self._scratch, self._told = os.path.realpath(scratch), told
        self._free, self._thread = [self._scratch, *map(os.path.realpath, free)], _Thread()

    def start(self) -> None:
        landlock.allow_writes_only_in([*self._free, *_DEVICES])
        sys.addaudithook(self._audit)
        plans: dict[str, Callable[..., Any]] = {
            **dict.fromkeys(("stat", "lstat", "access", "listdir", "scandir", "chdir"), self._read),
            **dict.fromkeys(("chmod", "chown", "utime", "truncate"), self._change),
            **dict.fromkeys(("remove", "unlink", "rmdir"), self._remove),
            **dict.fromkeys(("rename", "replace"), self._rename),
            **dict.fromkeys(("link", "symlink"), self._link),
            "mkdir": self._mkdir,
            "open": self._open_descriptor,
        }
        calls = {getattr(os, name): plan for name, plan in plans.items() if hasattr(os, name)} | {io.open: self._open}
        wrapped = {id(function): self._wrapped(function, plan) for function, plan in calls.items()}
        # Before Python 3.11, pathlib has names of its own for them.
        for owner in (os, io, builtins, getattr(pathlib, "_NormalAccessor", os)):
            for name, value in list(vars(owner).items()):
                if id(value) in wrapped:
                    setattr(owner, name, wrapped[id(value)])
        # These two work by file descriptor or by a system call where they can, which says nothing of the path.
        vars(shutil).update(rmtree=self._wrapped(shutil.rmtree, self._remove))
        vars(shutil).update(copy2=self._wrapped(shutil.copy2, self._copy))

    def cover(self, paddle: Any) -> None:
        for dotted, (keyword, position) in _PADDLES.items():
            *modules, name = dotted.split(".")
            module = functools.reduce(getattr, modules, paddle)
            setattr(module, name, self._for_paddle(getattr(module, name), keyword, position, "save" in name))

    def _for_paddle(self, function: Callable[..., Any], keyword: str, position: int, saves: bool) -> Callable[..., Any]:
        def diverted(path: Any) -> Any:
            if not (real := self._users(path)):
                return path
            if saves:
                return self._for_writing(real, keep=False)
            saved = any(os.path.exists(self._copy_of(real) + suffix) for suffix in (".json", ".pdmodel"))
            return self._copy_of(real) if saved else path

        @functools.wraps(function)
        def call(*args: Any, **kwargs: Any) -> Any:
            if keyword in kwargs:
                kwargs[keyword] = diverted(kwargs[keyword])
            return function(*(diverted(arg) if n == position else arg for n, arg in enumerate(args)), **kwargs)

        return call

    @contextlib.contextmanager
    def _busy(self, busy: bool = True) -> Iterator[None]:
        before, self._thread.busy = self._thread.busy, busy
        try:
            yield
        finally:
            self._thread.busy = before

    def _wrapped(self, function: Callable[..., Any], plan: Callable[..., Any]) -> Any:
        def call(*args: Any, **kwargs: Any) -> Any:
            if not args and (name := next((key for key in ("file", "path") if key in kwargs), None)):
                args = (kwargs.pop(name),)
            by_descriptor = any(value is not None for key, value in kwargs.items() if key.endswith("dir_fd"))
            if not args or by_descriptor or self._thread.busy:
                return function(*args, **kwargs)
            if kwargs.get("opener"):
                kwargs["opener"] = self._busy(False)(kwargs["opener"])
            with self._busy():
                return plan(function, *args, **kwargs)

        return functools.update_wrapper(_Unbound(call), function)

    def _users(self, path: Any) -> str:
        """The real path, if it is one that must not change."""
        if not isinstance(path, (str, bytes, os.PathLike)):
            return ""
        whole = os.path.abspath(os.fsdecode(path))
        if whole.startswith(tuple(top + os.sep for top in _DEVICES)):
            return ""
        with self._busy():
            real = os.path.realpath(whole)
        return "" if f"{real}{os.sep}".startswith(tuple(folder + os.sep for folder in self._free)) else real

    def _copy_of(self, real: str) -> str:
        drive, rest = os.path.splitdrive(real)
        return os.path.join(self._scratch, "written", drive.strip("\\/:"), rest.lstrip("\\/"))

    def _for_reading(self, path: Any) -> Any:
        real = self._users(path) if os.path.isdir(os.path.join(self._scratch, "written")) else ""
        if real and (os.path.isfile(copy := self._copy_of(real)) or (os.path.isdir(copy) and not os.path.exists(real))):
            return copy
        return path

    def _for_writing(self, real: str, keep: bool) -> str:
        copy = self._copy_of(real)
        self._told(real)
        os.makedirs(os.path.dirname(copy), exist_ok=True)
        if keep and not os.path.exists(copy) and os.path.exists(real):
            os.mkdir(copy) if os.path.isdir(real) else shutil.copyfile(real, copy)
        return copy

    def _read(self, function: Callable[..., Any], path: Any, *args: Any, **kwargs: Any) -> Any:
        return function(self._for_reading(path), *args, **kwargs)

    def _change(self, function: Callable[..., Any], path: Any, *args: Any, **kwargs: Any) -> Any:
        real = self._users(path)
        return function(self._for_writing(real, keep=True) if real else path, *args, **kwargs)

    def _open(self, function: Callable[..., Any], path: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
        if not set(mode) & set("wxa+"):
            return function(self._for_reading(path), mode, *args, **kwargs)
        real = self._users(path)
        return function(self._for_writing(real, keep="w" not in mode) if real else path, mode, *args, **kwargs)

    def _open_descriptor(self, function: Callable[..., Any], path: Any, flags: int, *args: Any, **kwargs: Any) -> Any:
        return (self._change if flags & _WRITING else self._read)(function, path, flags, *args, **kwargs)

    def _mkdir(self, function: Callable[..., Any], path: Any, *args: Any, **kwargs: Any) -> Any:
        if (real := self._users(path)) and os.path.exists(real):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), path)
        return self._change(function, path, *args, **kwargs)

    def _remove(self, function: Callable[..., Any], path: Any, *args: Any, **kwargs: Any) -> Any:
        """The user's own file stays, and the code can still see it."""
        real = self._users(path)
        if real and os.path.lexists(real):
            self._told(real)
            if not os.path.lexists(self._copy_of(real)):
                return None
        return function(self._copy_of(real) if real else path, *args, **kwargs)

    def _rename(self, function: Callable[..., Any], old: Any, new: Any, **kwargs: Any) -> Any:
        return self._link(function, self._for_writing(real, keep=True) if (real := self._users(old)) else old, new)

    def _link(self, function: Callable[..., Any], old: Any, new: Any, *args: Any, **kwargs: Any) -> Any:
        if function.__name__ == "link" and (real := self._users(old)):  # or a write to the link would reach the file
            old = self._for_writing(real, keep=True)
        return function(
            old, self._for_writing(real, keep=False) if (real := self._users(new)) else new, *args, **kwargs
        )

    def _copy(self, function: Callable[..., Any], old: Any, new: Any, **kwargs: Any) -> Any:
        if os.path.isdir(self._for_reading(new)):
            new = os.path.join(new, os.path.basename(old))
        self._link(function, self._for_reading(old), new, **kwargs)
        return new

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            paths = arguments[:1] if arguments[2] & _WRITING else ()
        elif event == "sqlite3.connect":
            paths = () if str(arguments[0]).startswith((":memory:", "file:")) or not arguments[0] else arguments[:1]
        elif event in _AUDITED:
            paths = tuple(arguments[index] for index in _AUDITED[event])
            # A name relative to an open folder, as `shutil.rmtree` gives it once it has been diverted.
            if self._thread.busy and not all(os.path.isabs(path) for path in paths if type(path) is str):
                return
        else:
            return
        for real in filter(None, map(self._users, paths)):
            if event != "sqlite3.connect" or not os.path.exists(real):
                raise PermissionError(errno.EACCES, "check-model lets no file change without --allow-writes", real)
