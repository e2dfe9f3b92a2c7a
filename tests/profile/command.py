from tests import support


def hollownode(*arguments, code=0, stdin=""):
    """Run a command, and check its exit status."""
    done = support.hollownode(*arguments, input=stdin)
    assert done.returncode == code, done.stderr
    return done
