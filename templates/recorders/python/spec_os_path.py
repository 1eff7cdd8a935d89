"""A private instance of os.path. The shared one would call a test's mocks of `os.stat` or `os.path.abspath`."""

import sys


def import_private_instance():
    names = ("os", "os.path", "genericpath", "posixpath", "ntpath")
    shared_modules = {name: sys.modules.pop(name) for name in names if name in sys.modules}
    try:
        return __import__("os").path
    finally:
        sys.modules.update(shared_modules)


sys.modules[__name__] = import_private_instance()
