"""The verdict as one HTML page that needs no script and no network."""

from collections.abc import Iterator
from html import escape

from hollownode.measure import markup
from hollownode.measure.wording import clock, counted, describe
from hollownode.scenario.report import load, phrases, sentence, stack, trust
from hollownode.scenario.result import Finding, FindingOutcome, PlayResult, SizeResult

_STYLES = {FindingOutcome.HELD: "good", FindingOutcome.MISSED: "bad", FindingOutcome.UNMEASURED: "warn"}
_CONTRIBUTORS, _KINDS_OF_CALL = 7, 3
_LEAST_SHARE = 0.01  # a smaller kind of call gets no row


def render(result: PlayResult) -> str:
    return markup.document(f"{result.name}: {sentence.sentence(result)}", _sections(result))


def _sections(result: PlayResult) -> Iterator[str]:
    yield markup.headline(sentence.sentence(result), _STYLES[sentence.outcome(result)], sentence.remarks(result))
    yield markup.paragraph(_origin(result), "soft")
    yield markup.paragraph(result.description)
    yield "<h2>Objectives</h2>"
    if result.default_objectives:
        yield markup.paragraph("These are Kubernetes' own scalability SLOs.", "soft")
    yield _objectives(result)
    yield markup.bullets(trust.failures(result, but_for=sentence.first_broken(result)), "bad")
    yield "<h2>Over time</h2>"
    yield from _sizes(result)
    yield "<h2>How far to trust it</h2>"
    yield markup.bullets(trust.bottlenecks(result), "warn")
    yield markup.bullets(trust.facts(result))
    if omissions := trust.omissions(result):
        yield "<h3>What is not simulated</h3>" + markup.bullets(each.sentence for each in omissions)


def _origin(result: PlayResult) -> str:
    parts = [f"hollownode {'play' if result.played else 'measure'}", result.name]
    if run := next((size.measurement for size in result.sizes if size.measurement), None):
        parts += [
            run.kubernetes_version and f"Kubernetes {run.kubernetes_version}{' in a sandbox' * bool(run.sandbox)}",
            f"{run.started:%Y-%m-%d %H:%M %Z}".strip(),
        ]
    return " · ".join(filter(None, parts))


def _objectives(result: PlayResult) -> str:
    sizes = phrases.in_order(result)
    head = "<th>Objective" + "".join(_heading(result, size) for size in sizes)
    body = "".join(
        f'<tr><td class="name">{escape(objective.title)}'
        + markup.small(f"limit {phrases.quantity(objective.limit, objective.unit)}")
        + "".join(map(_cell, findings, sizes))
        for objective, findings in phrases.objective_rows(result)
    )
    return markup.table(head, body, "objectives") or markup.paragraph("No objective was judged.", "soft")


def _heading(result: PlayResult, size: SizeResult) -> str:
    nodes = counted(size.nodes, "node")
    name = phrases.times(size.times) + markup.small(nodes) if phrases.is_scaled(result) else nodes
    if size.failure:
        return f"<th>{name}" + markup.small(f"until step {len(size.steps)} failed" if size.steps else "did not start")
    return f"<th>{name}" + markup.small("until Ctrl-C" * size.interrupted)


def _cell(finding: Finding | None, size: SizeResult) -> str:
    if not finding:
        return "<td>-"
    at = finding.missed_at if finding.outcome is FindingOutcome.MISSED else None
    step = None if at is None else size.step_at(at)
    when = "" if at is None else f"from {clock(at)}" + (f", in step {step}" if step else "")
    value = escape(phrases.value_of(finding))
    detail = " · ".join(filter(None, (phrases.detail_of(finding), when)))
    aside = markup.small(detail, "wide" * (finding.outcome is FindingOutcome.HELD))
    return f'<td class="{_STYLES[finding.outcome]}"><span class="tag">{finding.outcome}</span> <b>{value}</b>{aside}'


def _sizes(result: PlayResult) -> Iterator[str]:
    tops, shown = stack.shared_tops(result.sizes), sentence.focus(result)

    def content(size: SizeResult) -> str:
        about = markup.paragraph(describe(size.measurement), "soft") if size.measurement else ""
        at = f" at {phrases.times(size.times)}" * (len(result.sizes) > 1)
        tables = "".join(map(_load, load.breakdowns(size.measurement)))
        unknown = markup.paragraph("No calls were counted.", "soft")
        return f"{about}{stack.render(size, tops)}<h2>Who caused the load{at}</h2>{tables or unknown}"

    if len(result.sizes) == 1:
        yield content(shown)
        return
    yield '<div class="sizes">'
    for index, size in enumerate(phrases.in_order(result)):
        yield (
            f'<input type="radio" name="size" id="size{index}"{" checked" * (size is shown)}>'
            f'<label for="size{index}">{phrases.size_name(result, size)}</label><section>{content(size)}</section>'
        )
    yield "</div>"


def _load(breakdown: load.Breakdown) -> str:
    def row(each: load.Contributor, tag: str) -> str:
        shares = (each.call_share, each.time_share)
        return (
            f'<tr><{tag} class="name">{escape(each.name)}<td class="number wide">{each.calls:,}'
            + "".join(f'<td class="share"><span>{escape(load.percent(one))}</span>{markup.bar(one)}' for one in shares)
            + f'<td class="number">{f"{each.failed:,}" if each.failed else "-"}'
        )

    head = (
        f'<th>{breakdown.by}<th class="number wide">Calls<th class="share">Share of calls'
        '<th class="share">Share of <span class="wide">apiserver </span>time<th class="number">Failed'
    )
    body = ""
    for each in load.first(breakdown.rows, _CONTRIBUTORS):
        parts = [part for part in each.parts[:_KINDS_OF_CALL] if max(part.call_share, part.time_share) >= _LEAST_SHARE]
        body += f"<tbody>{row(each, 'th')}{''.join(row(part, 'td') for part in parts)}</tbody>"
    return markup.table(head, body, "load")
