import math
import random
import shutil
import subprocess

import pytest

from hollownode.simulation.pod.command import Printout, read_command
from hollownode.simulation.shell.process import UNKNOWN, Process, World

STARTED = 1_800_000_000  # 08:00 on a Friday
VARIABLES = {"WHO": "you", "SECS": "3", "EMPTY": "", "POD": "web-12", "TWO": "a  b"}


def process(**more):
    return Process(World("web-12", (0, 0), STARTED), lambda: VARIABLES | more)


def read(script):
    return read_command(["sh", "-c", script], lambda: process(PASSWORD=UNKNOWN))


def log(script, after=-1, until=1e6):
    return [one for one in Printout(["sh", "-c", script], process()).lines(after, until) if one[0] > after]


@pytest.mark.parametrize(
    ("command", "seconds", "exit_code"),
    [
        (["sleep", "5"], 5, 0),
        (["/bin/sleep", "1m", "0.5"], 60.5, 0),
        (["sleep", "1d"], 86400, 0),
        (["sleep", "infinity"], math.inf, 0),
        (["true"], 0, 0),
        (["date"], 0, 0),
        (["ls", "-l", "/etc"], 0, 0),
        (["nvidia-smi"], 0, 0),
        (["/bin/false"], 0, 1),
        (["/usr/bin/env", "bash", "-c", "sleep 1"], 1, 0),
        (["timeout", "5", "sleep", "9"], 5, 124),
        (["/bin/bash", "-c", "sleep 2; exit 3"], 2, 3),
        (["sh", "-ec", "false; sleep 9"], 0, 1),
        (["sh", "-e", "-c", "false && true; sleep 9"], 9, 0),
        (["bash", "-euo", "pipefail", "-c", "false | true; sleep 9"], 0, 1),
        (["bash", "-c", "--", "sleep $1", "sh", "4"], 4, 0),
    ],
)
def test_a_simple_command_does_what_it_says(command, seconds, exit_code):
    assert read_command(command)[:2] == (seconds, exit_code)


@pytest.mark.parametrize(
    ("script", "seconds", "exit_code"),
    [
        ("# wait\necho 'a; b' &&\n  exec sleep 4\n", 4, 0),
        ("false && sleep 9; sleep 1", 1, 0),
        ("sleep $SECS # a nap", 3, 0),
        ("sleep ${DELAY:-7}", 7, 0),
        ("sleep $((SECS * 2))", 6, 0),
        ("for i in $(seq 4); do sleep 2; done", 8, 0),
        ("while [ $SECONDS -lt 5 ]; do sleep 2; done", 6, 0),
        ('end=$(($(date +%s) + 9)); until [ "$(date +%s)" -ge $end ]; do sleep 1; done', 9, 0),
        ("sleep 3 & sleep 5 & wait", 5, 0),
        ("mkdir -p /a && cp /b/* /a && chown 1 /a; cat /a/b | grep x", 0, 0),
        ("ls; id; cat /etc/hostname; exit 3", 0, 3),
        ("sleep 1000 & sleep 3 & wait $!", 3, 0),
        ("while true; do sleep 5; done & p=$!; sleep 7; kill $p; wait", 7, 0),
        ("sleep 9999999999d; date", math.inf, 0),
        ("echo >> /etc/hosts; hostname -i", 0, 0),
        ('[ -n "$REQUIRED" ] || exit 3', 0, 3),
        ('[ -n "$PASSWORD" ] || exit 1', 0, 0),
        ("timeout 10 sh -c 'while true; do sleep 1; done'", 10, 124),
    ],
)
def test_a_script_takes_as_long_as_it_says(script, seconds, exit_code):
    assert read(script)[:2] == (seconds, exit_code)


AS_BASH = [
    "exit 300",
    "false; exit",
    "exit 2; echo no",
    "false || echo caught; true || echo no",
    "set -e\n# first\necho a # second\nfalse\necho no",
    "set -e; false || true; false && true; ! true; if false; then :; fi; echo on",
    "set -e; x=$(false); echo no",
    "set -e; f() { false; echo in; }; f || echo no; f; echo no",
    "set -u; echo ${NONE:-a} $EMPTY",
    'echo a  b \'c  d\' "it\'s $WHO" \'$WHO\' \\$WHO "\\$WHO" a\\ b ${WHO}r x$NONE\'y\' "" "  "',
    'echo $TWO; echo "$TWO"; for one in $TWO "$TWO" $EMPTY; do echo "[$one]"; done',
    'echo "two\n  lines $(echo a) `echo b`" \\\n  more',
    "echo -n a; echo -e 'b\\tc'; echo 'd\\n'; echo",
    "printf '%s=%03d %5.1f%%\\n' a 1 2 b 3 4; printf 'no end'",
    "echo ${POD##*-} ${POD%-*} ${POD#w} ${#POD} ${EMPTY:-d e} ${EMPTY-no} ${WHO:+set} ${NEW:=1} $NEW",
    "A=1; export B=2; C=3 sh -c 'echo $A/$B/$C/$WHO'; unset WHO; echo \"$C$WHO\"; printenv B NONE",
    "i=0; while [ $i -lt 3 ]; do i=$((i + 1)); echo $i; done; until [ $i = 0 ]; do ((i--)); done; echo $i",
    "for ((i = 0; i < 5; i++)); do [ $i = 1 ] && continue; [ $i = 3 ] && break; echo $i; done",
    "for i in {1..2}; do for j in a b; do echo $i$j; break 2; done; done",
    "echo $((7 / -2)) $((-7 % 3)) $((2 * (3 + SECS))) $((1 < 2))",
    'if [ "$WHO" = me -o -z "$EMPTY" ]; then echo a; elif true; then echo b; else echo c; fi',
    "if [ ! -n a ]; then echo a; elif [ -1 -gt 0 ]; then echo b; else echo c; fi",
    "[[ $POD == web-* && $TWO != x ]] && echo yes",
    "case $POD in db-*) echo db;; web-1|web-1?) echo web;; *) echo other;; esac",
    "f() { echo $# $1; return 4; }; f a b; echo $?; (exit 3); echo $?; { echo a; echo b; } | wc -l",
    "echo a; echo b >/dev/null && echo c >/dev/null; echo >&2 d; echo e 2>&1",
    "echo a > f; echo b >> f; cat f; cat < f | tail -n 1; seq 5 | head -2; echo x | tee f | grep -q y",
    "cat <<EOF\nhi $WHO\n  there\nEOF\ncat <<'EOF' > f\n$WHO\nEOF\ncat f",
    "printf 'a\\nb\\n' | while read line; do echo \"<$line>\"; done",
    "url=$WHO:$SECS/a; echo $url $WHO-$POD-$SECS-x $WHO.$POD.svc $(($SECS + 1))",
    "echo a | grep a | head -1 # one\necho two\necho three >&2\nseq 3 | sort | tail -1\ntrue && echo four",
    "echo a | grep a | grep -q b || echo none; if ! echo a | grep -q b; then echo fine; fi",
    "printf 'a\\nb\\n' | while IFS= read -r line; do echo $line; done; A=1 true; echo $A",
    "echo a == b 5$ `echo c` `echo d`",
    'cat <<EOF\n  $WHO "a"\n  $WHO b\nEOF',
    "f() { local x=2; }; x=1; f; echo $x; trap 'exit 0' EXIT; exit 3",
    "set -e; i=0; while true; do i=$((i + 1)); echo $i; [ $i -lt 3 ]; done",
    "(exit 4) & wait $!",
    "trap 'echo bye $?' EXIT; echo hi; exit 3",
    'echo naïve "☃ $WHO ☃"',
]


@pytest.mark.parametrize("script", AS_BASH, ids=lambda script: script[:30])
def test_a_script_prints_and_exits_as_it_does_in_bash(script, tmp_path):
    options = {"env": VARIABLES, "cwd": tmp_path, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    real = subprocess.run([shutil.which("bash"), "-c", script], **options, check=False)
    assert read(script).understood
    assert (read(script).exit_code, [line for _, line in log(script)]) == (real.returncode, real.stdout.splitlines())


def test_output_is_timed():
    assert log("date; sleep 62; date +%T; echo $(hostname)") == [
        (0, "Fri Jan 15 08:00:00 UTC 2027"),
        (62, "08:01:02"),
        (62, "web-12"),
    ]


def test_what_we_cannot_know_is_not_made_up():
    assert log("echo a; ls /; cat /etc/os-release | head -1; echo b $(ls)") == [(0, "a"), (0, f"b {UNKNOWN}")]


@pytest.mark.parametrize(
    ("script", "understood"),
    [
        ("while true; do echo a; sleep 1; done", True),
        ("while :; do :; done", True),
        ("i=0; while sleep $SECS; do i=$((i + 1)); done", True),
        ("for ((;;)); do date; sleep 1; done", True),
        ("tail -f /dev/null", True),
        ("trap 'exit 0' TERM; sleep infinity & wait", True),
        ("while true; do curl web || exit 1; sleep 1; done", False),
        ("apt-get update && sleep infinity", False),
    ],
)
def test_an_endless_script_is_known_for_one(script, understood):
    assert (read(script).seconds, read(script).understood) == (math.inf, understood)


def test_an_endless_loop_is_logged_at_any_age():
    counter, year = 'i=0; while true; do echo "$i: $(date +%T)"; i=$((i+1)); sleep 1; done', 365 * 86400
    assert log(counter, until=1) == [(0, "0: 08:00:00"), (1, "1: 08:00:01")]
    assert log(counter, year - 1, year) == [(year, f"{year}: 08:00:00")]
    assert 500 <= len(log(counter, until=year)) <= 2000


@pytest.mark.parametrize("rounds", [1, 30, 1000, 9000])
def test_the_work_of_reading_a_log_has_a_bound(rounds):
    script = f"while true; do for i in $(seq {rounds}); do echo $i; done; sleep 0.1; done"
    assert rounds <= len(log(script, until=3600)) <= max(rounds, 8000)


def test_a_log_that_is_followed_misses_nothing():
    printout = Printout(["sh", "-c", "i=0; while true; do echo $((i++)); sleep 1; done | tee /log"], process())
    assert [line for at in range(20) for _, line in printout.lines(at / 2 - 0.5, at / 2)] == list("0123456789")


def test_replicas_share_a_reading_unless_their_variables_decide():
    script = ["sh", "-c", 'for i in $(seq $N); do echo "$(date) $HOSTNAME"; sleep 1; done']
    first, same, other = (
        read_command(script, lambda n=n, h=h: process(N=n, HOSTNAME=h)) for n, h in ("3a", "3b", "4a")
    )
    assert first is same and (first.seconds, other.seconds) == (3, 4)


@pytest.mark.parametrize(
    ("script", "on_term"),
    [
        ("sleep 99", None),
        ("trap '' TERM; sleep 99 & wait", None),
        ("trap 'echo ignoring' TERM; while true; do sleep 1; done", None),
        ("stop() { sleep 10; exit 3; }; trap stop INT TERM; while true; do sleep 1; done", (10, 3)),
        ("trap : TERM; sleep infinity & wait", (0, 0)),
        ("exec tini -- sleep 99", (0, 143)),
    ],
)
def test_what_sigterm_does(script, on_term):
    assert read(script).on_term == on_term


@pytest.mark.parametrize(
    "script",
    [
        "nginx",
        "sleep 1; nginx",
        "nginx & wait",
        "python train.py || sleep infinity",
        "if [ -f /debug ]; then sleep infinity; fi",
        "until nslookup db; do sleep 2; done",
        "while pgrep app; do sleep 1; done",
        'while true; do [ "$(kubectl get pods)" = "" ] && break; sleep 1; done',
        '[ "$PASSWORD" = secret ]',
        "! grep -q error /log",
        "ls /lock && exit 1",
        "cat",
        "set -eu; exec $JAVA_HOME/bin/java",
        'if [ -z "$JAVA_HOME" ]; then exit 1; fi; exec java',
        "exec $APP",
        "echo a > f; sed -i s/a/b/ f; grep -q b f",
        '[ "$(whoami)" = postgres ]',
        'test -z "$(find /tmp/beat -mmin +1)"',
        "grep -q ERROR /log; [ $? -ne 0 ]",
        "env | grep WHO | sort\nexec server 2>&1",
        "cat /dev/zero > /dev/null",
        "nvidia-smi -l 5",
        "train & tail --pid=$! -f /dev/null",
        "for x in {a,b}; do sleep 1; done",
        "IFS=,; echo $TWO",
        "sleep $DELAY",
        "sleep $(cat delay)",
        "sleep -1",
        "sleep nan",
        "sleep",
        "exit x",
        "echo 'unclosed",
        "echo $((1 / 0))",
        "sleep 1;" * 5000,
        "seq 1000000000000",
        "f() { f; f; }; f",
        "a=x; for i in {1..99}; do a=$a$a; done",
        "echo " + "$(echo " * 500 + ")" * 500,
    ],
    ids=lambda script: script[:30],
)
def test_any_other_script_is_not_read(script):
    assert read(script) is None


@pytest.mark.parametrize("command", [[], [""], ["sh"], ["sh", "-c"], ["sh", "run.sh"], ["python", "-c", "exit 1"]])
def test_any_other_command_is_not_read(command):
    assert read_command(command) is None


def test_no_script_raises_an_error():
    chance, words = random.Random(0), [word for script in AS_BASH for word in script.split(" ")]
    for _ in range(1500):
        parts = chance.choice(AS_BASH).split(" ")
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(parts))
            parts[at : at + chance.randint(0, 1)] = [chance.choice(words)]
        outcome = read(" ".join(parts))
        assert outcome is None or (outcome.seconds >= 0 and 0 <= outcome.exit_code < 256)
