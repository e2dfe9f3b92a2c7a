import math
from random import Random

import pytest

from hollownode.profile.usage import Curve
from hollownode.simulation.usage.signal import CurveShape, Signal


def signal(text, limit=math.inf, request=2):
    curve = Curve.parse(text)
    return Signal(curve, CurveShape(curve, request), 1000, 1, limit, 0.3)


@pytest.mark.parametrize(
    ("text", "by_age"),
    [
        ("250m", {0: 0.25, 1e7: 0.25}),
        (1.5, {5: 1.5}),
        ("40%", {5: 0.8}),
        ("1..3 over 10s", {-5: 1, 0: 1, 5: 2, 10: 3, 500: 3}),
        ("1 .. 200% over 10s", {5: 2.5}),
        ("1..3 every 20s", {0: 1, 5: 2, 10: 3, 15: 2, 20: 1, 2005: 2}),
        ("1 for 1m, 4 for 1m, 2", {59: 1, 60: 4, 119: 4, 120: 2, 1e6: 2}),
        ("1 for 10s, 1..2 over 10s, repeat", {15: 1.5, 20: 1, 35: 1.5}),
    ],
)
def test_values(text, by_age):
    assert {age: signal(text).at(1000 + age) for age in by_age} == pytest.approx(by_age)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "is not one of"),
        ("lots", "not a quantity"),
        ("-1", "negative"),
        ("nan", "not a quantity"),
        ("1..2", "is not one of"),
        ("1, 2", "needs a time"),
        ("1, repeat", "needs a time"),
        ("shared", "has no level"),
        ("1 for 0s", "at least 1s"),
        ("1 for ever", "not a duration"),
        ("1, noise 5", "percentage"),
        ("1, noise 101%", "percentage"),
    ],
)
def test_mistakes(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        Curve.parse(text)


def test_millibytes_are_taken_for_the_slip_that_they_are():
    with pytest.raises(ValueError, match="write 500Mi"):
        Curve.parse("500m", memory=True)


def test_noise_stays_in_its_band_and_averages_out():
    noisy = signal("1, noise 10%")
    values = [noisy.at(1000 + age) for age in range(2000)]
    assert 0.9 <= min(values) < 0.92 and 1.08 < max(values) <= 1.1
    assert noisy.area(1000, 1015) == pytest.approx(sum(noisy.at(1000.05 + step / 10) for step in range(150)) / 10, 1e-4)
    assert noisy.area(1000, 101_000) == pytest.approx(100_000, 1e-4)


@pytest.mark.parametrize("seed", range(30))
def test_areas_peaks_and_crossings_agree_with_sampling(seed):
    random = Random(seed)
    steps = [
        f"{random.randint(0, 9)}..{random.randint(0, 9)} over {random.randint(1, 20)}s"
        if random.random() < 0.6
        else f"{random.randint(0, 9)} for {random.randint(1, 20)}s"
        for _ in range(random.randint(1, 4))
    ]
    one = signal(", ".join(steps + ["repeat"] * (seed % 2)), limit=random.choice([4.5, math.inf]))
    begin, seconds, level = 1000 + random.randint(0, 90), random.randint(1, 90), random.randint(0, 9) + 0.25
    moments = [begin + (step + 0.5) / 20 for step in range(seconds * 20)]
    assert one.area(begin, begin + seconds) == pytest.approx(sum(map(one.at, moments)) / 20, abs=0.05)
    assert one.peak(begin, begin + seconds) >= max(map(one.at, moments))
    crossing = one.may_pass(level, begin)
    assert all(one.wanted(moment) <= level for moment in moments if moment < crossing)
    assert crossing == math.inf or one.wanted(crossing + 1e-4) > level
