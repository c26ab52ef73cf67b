import json
import os
import resource
import subprocess

IS_SANITIZED = "EMBERLIFE_SANITIZED" in os.environ


def limit_memory(size):
    """For a child to call as it starts. A sanitizer reserves terabytes for its own books, so it gets no limit."""
    if not IS_SANITIZED:
        resource.setrlimit(resource.RLIMIT_DATA, (size, size))


class Program:
    """Runs emberlife in a scratch folder, with no display and with GL debug messages as errors."""

    def __init__(self, folder):
        self.path = os.environ["EMBERLIFE"]
        self.folder = folder
        self.env = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
        self.env.update(EMBERLIFE_GL_DEBUG="1", XDG_SESSION_TYPE="x11", XDG_CONFIG_HOME=str(folder / ".config"),
                        XDG_STATE_HOME=str(folder / ".state"), XDG_DATA_HOME=str(folder / ".data"))

    def __call__(self, *arguments, stdin=b"", env=None, **options):
        return subprocess.run([self.path, *map(str, arguments)], input=stdin, capture_output=True, cwd=self.folder,
                              env={**self.env, **(env or {})}, timeout=300, **options)

    def json(self, *arguments, **options):
        done = self(*arguments, "--json", **options)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def refusal(self, *arguments, status=2, **options):
        done = self(*arguments, **options)
        assert (done.returncode, done.stdout) == (status, b""), done.stderr
        lines = done.stderr.decode(errors="replace").splitlines()
        assert len(lines) == 1, lines
        return lines[0]
