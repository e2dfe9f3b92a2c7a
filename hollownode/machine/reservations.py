"""Working out one reservation, and the formula that explains it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from hollownode.kube.quantity import amount, format_amount
from hollownode.profile.hardware import Amount, Reservation


@dataclass(frozen=True, slots=True)
class Deduction:
    """One amount that is subtracted from capacity to get allocatable, with the formula that explains it."""

    resource: str
    name: str
    amount: int
    formula: str = ""


@dataclass(frozen=True, slots=True)
class ReservationBasis:
    """What the reservations of one resource are worked out from."""

    resource: str
    sizes: Mapping[str, int]
    pods: int
    eni_pods: int

    def reserve(self, reservation: Reservation, shared_core: bool) -> Deduction:
        if shared_core and reservation.on_shared_core:
            fixed = amount(self.resource, reservation.on_shared_core)
            return Deduction(self.resource, reservation.name, fixed, "on a shared-core machine")
        totals, formulas = zip(*map(self._total, (reservation, *reservation.at_most)), strict=True)
        formula = formulas[0] if len(formulas) == 1 else f"the least of: {'; '.join(formulas)}"
        total = min(totals)
        if step := self._amount(reservation.round_to):
            total = Fraction(math.floor(total / step + Fraction(1, 2)) * step)
            formula += f", to the nearest {reservation.round_to}"
        if least := self._amount(reservation.at_least):
            total = max(total, Fraction(least))
            formula += f", and at least {reservation.at_least}"
        step = self._amount(reservation.round_down_to) or 1
        return Deduction(self.resource, reservation.name, total // step * step, formula)

    def _amount(self, text: str | None) -> int:
        return amount(self.resource, text or "0")

    def _total(self, parts: Amount) -> tuple[Fraction, str]:
        terms = [
            (Fraction(amount(self.resource, parts.fixed)), parts.fixed),
            (Fraction(amount(self.resource, parts.per_pod) * self.pods), f"{parts.per_pod} x {self.pods} pods"),
            (
                Fraction(amount(self.resource, parts.per_eni_pod) * self.eni_pods),
                f"{parts.per_eni_pod} x {self.eni_pods} ENI pods",
            ),
        ]
        unit = self._amount(parts.in_whole) or 1
        start, size = 0, self.sizes[parts.of] // unit * unit
        for tier in parts.tiers:
            end = max(start, min(size, amount(self.resource, tier.up_to))) if tier.up_to else size
            formula = f"{tier.percent:g}% of {format_amount(self.resource, end - start)}"
            terms.append(((end - start) * Fraction(str(tier.percent)) / 100, formula))
            start = end
        return sum((count for count, _ in terms), Fraction()), " + ".join(text for count, text in terms if count)
