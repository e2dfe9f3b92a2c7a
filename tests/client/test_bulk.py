import asyncio

import pytest

from hollownode.client.bulk import for_each
from hollownode.kube.errors import ForbiddenError, status_error


async def test_a_missing_object_is_passed_over_and_any_other_failure_stops_all():
    tried = []

    async def act(number):
        tried.append(number)
        await asyncio.sleep(0)
        if code := {0: 404, 10: 403}.get(number):
            raise status_error(code, "no")

    with pytest.raises(ForbiddenError):
        await for_each(range(1000), act, 4)
    so_far = len(tried)
    for _ in range(10):
        await asyncio.sleep(0)
    assert 10 < len(tried) == so_far < 50
