import gzip
import json
import random

import pytest

from hollownode.errors import InputError
from hollownode.learn.agents import log_file
from tests.learn.agents.logs import learn, lines, log_of, typical

LOG = log_of(typical)
TEXTS = [json.dumps(each) for each in LOG]
MESSAGES = [{"timestamp": 1, "message": text} for text in TEXTS]
AZURE = [{"category": "kube-audit", "properties": {"log": text, "stream": "stdout"}} for text in TEXTS]
COLUMNS = {
    "AuditId": "auditID",
    "Stage": "stage",
    "RequestUri": "requestURI",
    "Verb": "verb",
    "User": "user",
    "SourceIps": "sourceIPs",
    "UserAgent": "userAgent",
    "ResponseStatus": "responseStatus",
    "RequestReceivedTime": "requestReceivedTimestamp",
    "StageReceivedTime": "stageTimestamp",
}
TABLE = [{column: each[field] for column, field in COLUMNS.items()} for each in LOG]
FORMS = {
    "gzip": gzip.compress(lines(LOG).encode()),
    "gzip members": b"".join(gzip.compress(f"{text}\n".encode()) for text in TEXTS),
    "BOM and CRLF": "\ufeff" + lines(LOG).replace("\n", "\r\n\r\n"),
    "UTF-16": lines(LOG).encode("utf-16"),
    "other lines": "".join(f'I0101 {{ a\n[INFO] b\n{{"msg": 1}}\n{text[:90]}\n{text}\n' for text in TEXTS),
    "shuffled and doubled": random.Random(0).sample(LOG * 2, len(LOG) * 2),
    "every stage": LOG + [each | {"stage": "RequestReceived", "responseStatus": None} for each in LOG],
    "impersonated": [each | {"user": {"username": "admin"}, "impersonatedUser": each["user"]} for each in LOG],
    "bodies": [each | {"responseObject": {"items": [{"message": "x"}] * 30}} for each in LOG],
    "jq": "\n".join(json.dumps(each, indent=2) for each in LOG),
    "EventList": json.dumps({"kind": "EventList", "items": LOG}),
    "filter-log-events": json.dumps({"events": MESSAGES, "searchedLogStreams": []}, indent=4),
    "filter-log-events on a line": json.dumps({"events": MESSAGES}),
    "a query for messages": json.dumps(TEXTS, indent=4),
    "text output": "".join(f"EVENTS\t1\t{text}\t2\n" for text in TEXTS),
    "S3 export": "".join(f"2027-01-15T08:00:00.000Z {text}\n" for text in TEXTS),
    "Firehose": "".join(json.dumps({"messageType": "DATA_MESSAGE", "logEvents": [each]}) for each in MESSAGES),
    "Insights": json.dumps([{"@message": each} for each in LOG], indent=4),
    "get-query-results": json.dumps({"results": [[{"field": "@message", "value": text}] for text in TEXTS]}, indent=1),
    "storage account": AZURE,
    "Event Hub": json.dumps({"records": AZURE}),
    "AzureDiagnostics": json.dumps([{"log_s": text} for text in TEXTS], indent=2),
    "AKSAudit": TABLE,
    "AKSAudit from az": json.dumps([row | {"User": json.dumps(row["User"])} for row in TABLE], indent=2),
}


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    settings = learn(tmp_path_factory.mktemp("plain"), LOG).settings
    assert settings["agents"]["telemetry"]["requests"][0]["every"] == "1m"
    return settings


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_agents(form, expected, tmp_path):
    assert learn(tmp_path, FORMS[form]).settings == expected


@pytest.mark.parametrize("form", ["bodies", "Firehose", "filter-log-events on a line", "S3 export", "Event Hub"])
def test_lines_too_long_to_parse_whole_give_the_same(form, expected, tmp_path, monkeypatch):
    monkeypatch.setattr(log_file, "MAX_PARSED", 100)
    monkeypatch.setattr(log_file, "_PIECE", 64)
    assert learn(tmp_path, FORMS[form]).settings == expected


@pytest.mark.parametrize(
    "data", [lines(LOG)[:-40], FORMS["gzip"][:-12], FORMS["filter-log-events"][:-200], FORMS["UTF-16"][:-41]], ids=len
)
def test_a_cut_end_is_passed_over_and_counted(data, tmp_path):
    learned = learn(tmp_path, data)
    assert "passed over 1 cut last line." in learned.report[0]
    assert list(learned.settings["agents"]) == ["telemetry"]


@pytest.mark.parametrize(
    ("reason", "data"),
    [
        ("is empty", "\n"),
        ("Cloud Audit Logs", json.dumps([{"protoPayload": {"methodName": "io.k8s.core.v1.pods.list"}}], indent=2)),
        ("legacy text format", '2017-03-21T03:57:09Z AUDIT: id="c939" ip="127.0.0.1" method="GET" user="admin"\n'),
        ("holds Nodes", json.dumps({"kind": "List", "items": [{"kind": "Node"}]}, indent=2)),
        ("kube-audit-admin", [each | {"verb": "patch"} for each in LOG]),
        ("only the stage RequestReceived", [each | {"stage": "RequestReceived"} for each in LOG]),
        ("no whole audit event", [each | {"user": 3} for each in LOG]),
        ("no audit events", '{"a": 1}'),
        ("no audit events", bytes(range(1, 256))),
        ("nests deeper", "[" * 100_000),
        ("damaged gzip", b"\x1f\x8b" + b"x" * 100),
        ("over the limit of 16 MiB", b"x" * 17 * 2**20),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 31 else "",
)
def test_what_lacks_what_we_need_is_refused_with_the_reason(reason, data, tmp_path):
    with pytest.raises(InputError, match=reason):
        learn(tmp_path, data)
