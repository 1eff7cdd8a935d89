"""Decides which paths belong to the project, and maps an installed copy of the project to its files."""

import sys
from io import FileIO
from os import fsdecode, getcwd, listdir, sep

from spec_json import parse_json
from spec_os_path import exists, isabs, isfile, join, normcase, normpath, realpath, splitext

PACKAGE_DIRECTORY_NAMES = {"site-packages", "dist-packages"}
IGNORED_DIRECTORY_NAMES = {"node_modules", ".git", "__pycache__", "__pypackages__"}
SOURCE_DIRECTORY_NAMES = ("src", "", "lib")


def contains_path(directory, path):
    return normcase(path + sep).startswith(normcase(directory.rstrip(sep) + sep))


def read_bytes(file):
    with FileIO(file) as stream:
        return stream.readall()


def parse_file_url(url):
    first_part, *escaped_parts = url.removeprefix("file://").encode().split(b"%")
    path = fsdecode(first_part + b"".join(bytes([int(part[:2], 16)]) + part[2:] for part in escaped_parts))
    return path.lstrip("/") if sep == "\\" else path


def list_install_origins(package_directory):
    """Lists the local directories from which the distributions in `package_directory` were installed (PEP 610)."""
    origins = []
    for name in listdir(package_directory):
        try:
            if name.endswith(".dist-info"):
                url = parse_json(read_bytes(join(package_directory, name, "direct_url.json")).decode())["url"]
                origins += [realpath(parse_file_url(url))] if url.startswith("file://") else []
        except (OSError, ValueError, KeyError, StopIteration):
            pass  # It was installed from an index.
    return origins


class PathResolver:
    def __init__(self, recorder):
        self.recorder = recorder
        self.root = recorder.root
        self.initial_directory = realpath(getcwd())
        # A virtual environment, or the interpreter itself, may be in the project.
        prefixes = map(realpath, {sys.prefix, sys.base_prefix, recorder.directory})
        self.ignored_directories = [prefix for prefix in prefixes if not contains_path(prefix, self.root)]
        self.sources_by_filename = {}
        self.project_paths = {}
        self.source_directories = {}
        self.package_parents = {}

    def resolve_source(self, filename):
        """Returns the project's Python file for the `co_filename` of a code object, or None."""
        if filename not in self.sources_by_filename:
            file = None if filename.startswith("<") else self.resolve_path(filename)
            # A template engine compiles code under the name of the template, with other line numbers.
            is_source = file and splitext(file)[1] in (".py", ".pyw", "") and isfile(file)
            self.sources_by_filename[filename] = file if is_source else None
        return self.sources_by_filename[filename]

    def resolve_path(self, path):
        """Returns the real path of `path` in the project, or None if it is outside it or belongs to a dependency."""
        try:
            path = fsdecode(path)
            path = path if isabs(path) else join(getcwd(), path)
            if path not in self.project_paths:
                self.project_paths[path] = self.find_project_path(path)
        except (OSError, ValueError):
            return None  # The path is invalid, or the working directory is deleted.
        return self.project_paths[path]

    def find_project_path(self, path):
        names = realpath(path).split(sep)
        for index, name in enumerate(names[:-1]):
            if name in PACKAGE_DIRECTORY_NAMES:
                return self.find_original(sep.join(names[: index + 1]), names[index + 1 :])
        return sep.join(names) if self.is_project_path(sep.join(names)) else None

    def is_project_path(self, path):
        return (
            contains_path(self.root, path)
            and IGNORED_DIRECTORY_NAMES.isdisjoint(path[len(self.root) :].split(sep))
            and not any(contains_path(directory, path) for directory in self.ignored_directories)
        )

    def find_original(self, package_directory, names):
        """Returns the project file of which the installed file at `names` is an identical copy, or None."""
        parent = self.find_package_parent(package_directory, names[0])
        if parent is None:
            return None
        original, copy = join(parent, *names), join(package_directory, *names)
        if not isfile(original) or not isfile(copy):
            return None
        if read_bytes(original) == read_bytes(copy):
            return original
        relative_path = original[len(self.root) :].strip(sep).replace(sep, "/")
        self.recorder.record_unmeasured(
            f"It uses an installed copy of {relative_path} that differs from that file:"
            ' reinstall the project, or install it with "pip install --editable".'
        )
        return None

    def find_package_parent(self, package_directory, name):
        """Returns the project's directory that has the top-level package or module `name`, or None."""
        if package_directory not in self.source_directories:
            self.source_directories[package_directory] = self.list_source_directories(package_directory)
        key = (package_directory, name)
        if key not in self.package_parents:
            directories = self.source_directories[package_directory]
            self.package_parents[key] = next((parent for parent in directories if exists(join(parent, name))), None)
        return self.package_parents[key]

    def list_source_directories(self, package_directory):
        projects = [*list_install_origins(package_directory), self.initial_directory, self.root]
        directories = [normpath(join(project, name)) for project in projects for name in SOURCE_DIRECTORY_NAMES]
        return [
            directory
            for directory in dict.fromkeys(directories)
            if self.is_project_path(directory) and exists(directory) and not exists(join(directory, "__init__.py"))
        ]
