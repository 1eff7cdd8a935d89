"""Passes the recorder on to child processes, and has those that buffer their coverage write it before they are killed."""

import os
import sys
from _thread import RLock
from io import FileIO
from os import environ, fsdecode, fsencode, getcwd, getpid, kill, listdir, putenv, remove, stat, unsetenv
from time import sleep

from spec_json import format_json
from spec_os_path import exists, join, normpath
from spec_recorder import format_base36
from spec_variables import VARIABLE_NAMES, create_child_variables

if sys.platform == "win32":
    import _winapi
else:
    import _posixsubprocess

FLUSH_TIMEOUT_SECONDS = 0.4
POLL_INTERVAL_SECONDS = 0.002


def is_running(pid):
    try:
        if sys.platform != "win32":
            kill(pid, 0)
            return True
        handle = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, pid)
    except OSError:
        return False
    state = _winapi.WaitForSingleObject(handle, 0)
    _winapi.CloseHandle(handle)
    return state == _winapi.WAIT_TIMEOUT


def is_flush_pending(file):
    try:
        return stat(file).st_size > 0
    except OSError:
        return False


def normalize_argv(argv):
    argv = [fsdecode(argument) for argument in argv]
    return ["sh", *argv[1:]] if argv[:2] == ["/bin/sh", "-c"] else argv


def split_command_line(command_line):
    """Converts a Windows command line to the form for `sh`."""
    program, separator, shell_line = command_line.partition(' /c "')
    if separator and program.lower().endswith("cmd.exe"):
        return ["sh", "-c", shell_line.removesuffix('"')]
    parts = command_line.split('"')
    return [argument for index, part in enumerate(parts) for argument in ([part] if index % 2 else part.split())]


class Spawner:
    def __init__(self, recorder, original_variables):
        self.recorder = recorder
        self.reset()
        self.audit_handlers = {
            "os.system": lambda command: self.prepare_spawn(["sh", "-c", command], None, None),
            "os.exec": lambda _path, argv, env: env is None and self.prepare_spawn(argv, None, None),
            "os.kill": self.handle_kill,
            "os.killpg": lambda _group_id, signal: self.handle_kill(None, signal),
            "_winapi.TerminateProcess": lambda *_: self.request_flush(),
        }
        # The variables that the parent added are hidden, and the rest are updated for a child that native code starts.
        environ["SPEC_COVERAGE"] = format_json(self.create_child_settings(recorder.id))
        for name, value in original_variables.items():
            if value is None:
                environ.pop(name, None)
            else:
                environ[name] = value
        self.wrap_exec_function("execve")
        if sys.platform == "win32":
            self.wrap_create_process()
        else:
            self.wrap_fork_exec()
            self.wrap_exec_function("posix_spawn")
            self.wrap_exec_function("posix_spawnp")

    def reset(self):
        # A child that inherits the environment gets its variables through that of this process.
        self.environment_lock = RLock()
        self.spawn_count = 0
        self.running_spawn_ids = {}
        self.unwritten_spawn_ids = []

    def create_child_settings(self, spawn_id):
        recorder = self.recorder
        has_host = recorder.has_host or recorder.is_host
        return {"directory": recorder.directory, "root": recorder.root, "spawnId": spawn_id, "hasHost": has_host}

    def prepare_spawn(self, argv, cwd, env):
        """Records a spawn. Returns its id and the child's environment, which is None if `env` is."""
        recorder = self.recorder
        recorder.follow_timeline()
        self.spawn_count += 1
        spawn_id = f"{recorder.id}~{format_base36(self.spawn_count)}"
        try:
            argv = normalize_argv(argv)
            cwd = normpath(join(getcwd(), fsdecode(cwd or "")))
            child_env = {fsdecode(name): fsdecode(value) for name, value in (environ if env is None else env).items()}
        except (TypeError, AttributeError, OSError):
            return None  # The arguments are invalid, which the original function reports.
        settings = {**self.create_child_settings(spawn_id), "offset": recorder.read_timeline_size()}
        child_env.update(create_child_variables(settings, argv, child_env))
        recorder.write({"type": "spawn", "id": spawn_id, "argv": argv, "cwd": cwd})
        self.unwritten_spawn_ids.append(spawn_id)
        if not recorder.is_buffered:
            recorder.flush()
        if env is not None:
            return spawn_id, child_env
        for name in VARIABLE_NAMES:
            if name in child_env:
                putenv(name, child_env[name])
            else:
                unsetenv(name)
        return spawn_id, None

    def run_spawn(self, argv, cwd, env, spawn, get_pid=lambda result: result):
        """Returns the result of `spawn`, which takes the environment."""
        with self.environment_lock:
            spawn_id, child_env = self.recorder.guard(self.prepare_spawn, argv, cwd, env) or (None, env)
            result = spawn(child_env)
        if spawn_id:
            self.running_spawn_ids[get_pid(result)] = spawn_id
        return result

    def wrap_exec_function(self, name):
        original = getattr(os, name, None)

        def exec_and_record(path, argv, env, **options):
            return self.run_spawn(argv, None, env, lambda child_env: original(path, argv, child_env, **options))

        if original:
            setattr(os, name, exec_and_record)

    def wrap_fork_exec(self):
        """Wraps the function through which subprocess, asyncio and multiprocessing start a program."""
        original = _posixsubprocess.fork_exec

        def fork_exec(argv, executables, close_fds, kept_fds, cwd, env_entries, *other_args):
            def spawn(env):
                entries = env and [fsencode(name) + b"=" + fsencode(value) for name, value in env.items()]
                return original(argv, executables, close_fds, kept_fds, cwd, entries or env_entries, *other_args)

            if not any(exists(join(fsencode(cwd or ""), executable)) for executable in executables):
                return spawn(None)
            env = None if env_entries is None else dict(entry.split(b"=", 1) for entry in env_entries)
            return self.run_spawn(argv, cwd, env, spawn)

        _posixsubprocess.fork_exec = fork_exec
        # A .pth file may have imported it.
        if hasattr(sys.modules.get("subprocess"), "_fork_exec"):
            sys.modules["subprocess"]._fork_exec = fork_exec

    def wrap_create_process(self):
        original = _winapi.CreateProcess

        def create_process(program, command_line, *args):
            *first_args, env, cwd, startup_info = args

            def spawn(child_env):
                return original(program, command_line, *first_args, child_env, cwd, startup_info)

            return self.run_spawn(split_command_line(command_line or program), cwd, env, spawn, lambda ids: ids[2])

        _winapi.CreateProcess = create_process

    def take_spawn_ids(self):
        """Returns the spawns that have run since the last call."""
        spawn_ids = self.unwritten_spawn_ids
        for pid in list(self.running_spawn_ids):
            if not is_running(pid):
                self.running_spawn_ids.pop(pid, None)
        self.unwritten_spawn_ids = list(self.running_spawn_ids.values())
        return dict.fromkeys(spawn_ids)

    def handle_kill(self, pid, signal):
        if signal == 0:
            return
        if pid == getpid():
            self.recorder.flush()
        else:
            self.request_flush(self.running_spawn_ids.get(pid))

    def request_flush(self, spawn_id=None):
        """Waits until the descendants of `spawn_id`, or else of this process, have written a segment."""
        ancestor_id = spawn_id or self.recorder.id
        live_directory = join(self.recorder.directory, "live")
        files = [
            join(live_directory, recorder_id)
            for recorder_id in (listdir(live_directory) if exists(live_directory) else [])
            if recorder_id.startswith((f"{ancestor_id}.", f"{ancestor_id}~"))
            and is_running(int(recorder_id.rpartition(".")[2].partition("-")[0], 36))
        ]
        for file in files:
            with FileIO(file, "a") as stream:
                stream.write(b".")
        for _ in range(round(FLUSH_TIMEOUT_SECONDS / POLL_INTERVAL_SECONDS)):
            if not any(map(is_flush_pending, files)):
                return
            sleep(POLL_INTERVAL_SECONDS)
        for file in filter(is_flush_pending, files):
            remove(file)
