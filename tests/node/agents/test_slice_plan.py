from hollownode.node.agents.slice_plan import StoredSlice, digest, plan_slices

DEVICES = [{"name": f"d-{at}"} for at in range(200)]
FULL, REST = DEVICES[:128], DEVICES[128:]


def stored(name, devices, generation=4, count=2):
    pool = {"name": "node", "generation": generation, "resourceSliceCount": count}
    return StoredSlice({"name": name}, pool, digest(devices), True)


def plan(devices, *slices):
    """The names to delete, the name and size of each write, and the pool's generation and count."""
    obsolete, writes, pool = plan_slices("node", devices, slices)
    written = [(home and home.metadata["name"], len(part)) for home, part in writes]
    return [one.metadata["name"] for one in obsolete], written, pool["generation"], pool["resourceSliceCount"]


def test_a_slice_holds_128_devices_and_an_empty_pool_has_one():
    assert plan(DEVICES) == ([], [(None, 128), (None, 72)], 1, 2)
    assert plan([]) == ([], [(None, 0)], 1, 1)


def test_slices_that_are_right_stay_in_whatever_order_they_are_found():
    assert plan(DEVICES, stored("b", REST), stored("a", FULL)) == ([], [], 4, 2)


def test_one_changed_slice_is_updated_within_its_generation():
    assert plan(DEVICES, stored("a", []), stored("b", REST)) == ([], [("a", 128)], 4, 2)


def test_a_missing_slice_starts_a_generation():
    assert plan(DEVICES, stored("b", REST)) == ([], [(None, 128), ("b", 72)], 5, 2)


def test_duplicates_and_older_generations_are_deleted():
    slices = stored("old", FULL, generation=3), stored("a", FULL), stored("twin", FULL), stored("b", REST)
    assert plan(DEVICES, *slices) == (["old", "twin"], [], 4, 2)


def test_a_pool_that_shrinks_corrects_its_count():
    assert plan(FULL, stored("a", FULL), stored("b", REST)) == (["b"], [("a", 128)], 4, 1)
