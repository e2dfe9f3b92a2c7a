"""How long a machine takes from its launch until it is Ready. Infinity means that it never joins."""

import math
from random import Random

from hollownode.machine.spread import included
from hollownode.profile.schema import Profile


def own_boot_seconds(profile: Profile, key: str, ordinal: int) -> float:
    """Any run of a pool's nodes has the profile's share of failures, give or take one."""
    fails = included(f"{key}/bootFailures", ordinal, profile.boot_failure_rate)
    return math.inf if fails else _boot_seconds(profile, Random(f"{key}/{ordinal}"))


def adopted_boot_seconds(profile: Profile, uid: str) -> float:
    """By UID, because the replacement of a Node that failed may get its name and its index."""
    random = Random(uid)
    return math.inf if random.random() < profile.boot_failure_rate else _boot_seconds(profile, random)


def _boot_seconds(profile: Profile, random: Random) -> float:
    return profile.boot_time.sample(random) if profile.boot_time else 0
