import subprocess
import sys


def hollownode(*arguments, code=0, stdin=""):
    command = [sys.executable, "-m", "hollownode", *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, text=True)
    assert done.returncode == code, done.stderr
    return done
