import copy
import itertools
import re
import string
from pathlib import Path

import pytest

from hollownode.clone.pseudonyms import Pseudonyms
from hollownode.errors import InputError
from hollownode.inventory.documents import read_documents
from hollownode.kube.names import DNS_LABEL
from hollownode.learn.privacy import Anonymiser
from tests.clone.objects import node
from tests.clone.twins import Cloned

ORIGINAL = read_documents(str(Path(__file__).with_name("original.yaml")))
HOST = node("zqhost", {"zqcorp.com/zqpool": "zqbatch", "zqcorp.com/zqrack": "zqleft"}, **{"zqcorp.com/zqchip": "1"})
PRIVATE = re.compile(r"zq[a-z_]{2}|203\.0\.113|10-20-30-77", re.IGNORECASE)


def places(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


def test_no_private_text_is_in_any_file():
    assert PRIVATE.findall(Cloned(HOST, *ORIGINAL).text) == []


@pytest.mark.parametrize("junk", ["zq secret", {"zqkey": "zqvalue"}, ["zqitem"], None, 7], ids=str)
def test_whatever_a_field_holds_it_is_hidden_or_refused(junk):
    for original in ORIGINAL:
        for *path, last in places(original):
            obj = holder = copy.deepcopy(original)
            for key in path:
                holder = holder[key]
            holder[last] = junk
            if last != "kind":
                try:
                    assert not PRIVATE.search(Cloned(obj, HOST, load=False).text), (path, last)
                except InputError as error:
                    assert original["kind"] in str(error) or "found no" in str(error)


def test_a_pseudonym_does_not_depend_on_the_name():
    assert Pseudonyms(Anonymiser()).name("payroll-shop") == Pseudonyms(Anonymiser()).name("mystery-town")


def test_short_names_stay_distinct_and_valid():
    names = Pseudonyms(Anonymiser())
    words = ["".join(letters) for n in (1, 2) for letters in itertools.product(string.ascii_lowercase, repeat=n)]
    given = [names.name(word) for word in (*words, "cafe", "a1", "db2")]
    assert len(set(given)) == len(given) and all(DNS_LABEL.fullmatch(one) and one[0].isalpha() for one in given)


def test_the_user_can_keep_names():
    twin = Cloned(HOST, *ORIGINAL, keep=["zqshop", "zqweb*", "nothing"])
    assert set(re.findall(r"zq\w+", twin.text)) == {"zqshop", "zqweb"} and "--keep nothing matched" in twin.report
