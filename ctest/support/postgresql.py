"""A PostgreSQL server of the tests' own, in a scratch folder and on a Unix socket only."""
import contextlib
import os
import pwd
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path


def programs():
    """Debian keeps the server's programs off the PATH."""
    found = [*Path("/usr/lib/postgresql").glob("*/bin/initdb"), shutil.which("initdb")]
    if not found[0]:
        raise FileNotFoundError("these tests need PostgreSQL, which ./run test installs")
    return Path(found[0]).resolve().parent


@contextlib.contextmanager
def server():
    """Gives the words that start psql on it, which then prints CSV and stops at an error."""
    for name in [name for name in os.environ if name.startswith("PG")]:
        del os.environ[name]  # they could lead psql to the user's own server
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile("w+") as log:
        options = {"cwd": folder, "stdout": log, "stderr": log}
        if os.geteuid() == 0:  # the server refuses to run as root
            user = pwd.getpwnam("nobody")
            os.chown(folder, user.pw_uid, user.pw_gid)
            options.update(user=user.pw_uid, group=user.pw_gid, extra_groups=[])
        subprocess.run([programs() / "initdb", "--no-sync", "--no-locale", "--encoding=UTF8",
                        "--auth=trust", "--username=tester", "data"], **options)
        process = subprocess.Popen([programs() / "postgres", "-F", "-D", "data", "-k", folder,
                                    "-c", "listen_addresses="], **options)
        address = f"host={folder} user=tester dbname=postgres client_encoding=UTF8"
        try:
            while subprocess.run([programs() / "pg_isready", "-q", "-d", address]).returncode:
                if process.poll() is not None:
                    log.seek(0)
                    raise RuntimeError("PostgreSQL did not start:\n" + log.read())
                time.sleep(0.05)
            yield [str(programs() / "psql"), "-Xq", "--csv", "-v", "ON_ERROR_STOP=1", address]
        finally:
            process.send_signal(signal.SIGINT)
            process.wait()
