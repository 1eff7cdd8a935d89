"""Records the files that are read, the directories that are listed, and the servers that are reached."""

import sys
from os import O_CREAT, O_EXCL, O_TRUNC, O_WRONLY, fsdecode

from spec_os_path import abspath, basename, exists, isdir

# The modules between the caller and the audit event.
WRAPPER_MODULES = ("pathlib", "os", "glob", "codecs", "configparser", "pkgutil")
# These read files and list directories to find, compile or quote code.
LOADER_MODULES = (
    "_frozen_importlib",
    "importlib._bootstrap",
    "importlib.metadata",
    "importlib_metadata",
    "pkg_resources",
    "zipimport",
    "site.",
    "runpy.",
    "linecache.",
    "tokenize.",
    "_pytest.",
    "iniconfig.",
    "behave.",
    "coverage.",
    "spec_",
)
SEND_METHOD_NAMES = ("send", "sendall", "sendmsg")
SOCK_STREAM = 1


def is_loader_access():
    # The frames above the caller's are those of this function, two of `AccessWatcher`, `guard` and the audit hook.
    frame = sys._getframe(4).f_back
    while frame and str(frame.f_globals.get("__name__")).partition(".")[0] in WRAPPER_MODULES:
        frame = frame.f_back
    if frame is None:
        return True
    # `pkgutil.get_data` reads a data file through a module's loader.
    if frame.f_back and frame.f_back.f_globals.get("__name__") == "pkgutil":
        return False
    return f"{frame.f_globals.get('__name__')}.".startswith(LOADER_MODULES)


def get_peer_key(address):
    """Returns the port, or the path of a Unix socket."""
    return address[1] if isinstance(address, tuple) else fsdecode(address)


def format_socket_path(address):
    path = fsdecode(address)
    return path if path.startswith("\0") else abspath(path)


class AccessWatcher:
    def __init__(self, recorder, paths):
        self.recorder = recorder
        self.paths = paths
        self.servers_by_peer_key = {}
        self.patched_classes = set()
        self.audit_handlers = {
            "open": self.handle_open,
            "sqlite3.connect": self.handle_database,
            "os.listdir": self.handle_listing,
            "os.scandir": self.handle_listing,
            "import": self.handle_import,
            "ctypes.dlopen": self.handle_native_library,
            "socket.__new__": self.handle_socket,
            "socket.bind": self.handle_bind,
            "socket.connect": self.handle_connect,
        }

    def record_path(self, key, path):
        if isinstance(path, int) or is_loader_access():
            return
        project_path = self.paths.resolve_path(path)
        if project_path and (key == "directories" or not isdir(project_path)):
            self.recorder.record_access(key, project_path)

    def handle_open(self, path, mode, flags):
        # The event of `os.open` has no mode, and omits the `dir_fd` to which the path may be relative.
        if mode is None and not exists(path):
            return
        if not flags & (O_WRONLY | O_TRUNC) and flags & (O_CREAT | O_EXCL) != O_CREAT | O_EXCL:
            self.record_path("reads", path)

    def handle_database(self, path):
        if path not in ("", ":memory:"):
            self.record_path("reads", path)

    def handle_listing(self, path):
        self.record_path("directories", "." if path is None else path)

    def handle_import(self, _name, extension_file, *_):
        self.handle_native_library(extension_file)

    def handle_native_library(self, file):
        # The system searches for a library that is named without a directory.
        if file and basename(file) != file and self.paths.resolve_path(file):
            self.recorder.record_unmeasured(f"It loads {fsdecode(basename(file))}, which is native code.")

    def handle_bind(self, sock, address):
        if sock.type == SOCK_STREAM and get_peer_key(address):
            text = str(address[1]) if isinstance(address, tuple) else format_socket_path(address)
            self.recorder.write({"type": "listen", "address": text})

    def handle_connect(self, sock, address):
        if sock.type != SOCK_STREAM:
            return
        server = f"{address[0]}:{address[1]}" if isinstance(address, tuple) else format_socket_path(address)
        self.servers_by_peer_key[get_peer_key(address)] = server
        if self.patched_classes.isdisjoint(type(sock).__mro__):
            self.recorder.record_access("connections", server)

    def handle_socket(self, sock, *_):
        """A connection may be refused, or be reused by later tests, so only sending counts. That has no audit event."""
        for socket_class in type(sock).__mro__:
            if socket_class.__module__ in ("socket", "ssl") and socket_class not in self.patched_classes:
                self.patched_classes.add(socket_class)
                for name in SEND_METHOD_NAMES:
                    if hasattr(socket_class, name):
                        setattr(socket_class, name, self.wrap_send(getattr(socket_class, name)))

    def wrap_send(self, send):
        def send_and_record(sock, *args, **kwargs):
            if self.servers_by_peer_key:
                self.recorder.guard(self.record_connection, sock)
            return send(sock, *args, **kwargs)

        return send_and_record

    def record_connection(self, sock):
        try:
            server = self.servers_by_peer_key.get(get_peer_key(sock.getpeername()))
        except OSError:
            return  # It is not connected.
        if server:
            self.recorder.record_access("connections", server)
