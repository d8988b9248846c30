"""What an article's entry says of its standing, before its tasks."""

from bot.analysis.quality.account import ScoreAccount
from bot.report.model import Row
from bot.report.pages import parts, reassessment
from bot.report.tracking import class_order


def remarks(row: Row, account: ScoreAccount | None) -> list[tuple[str, str]]:
    """Each remark's label and text."""
    said = []
    if account and account.holding_back:
        figures = "; ".join(account.holding_back)
        said.append(("What holds it back.", f"Beside {account.peers}: {figures}."))
    if account and account.next_class and account.needs:
        goal = account.next_class
        if class_order(row.article.member.assessed_class) >= class_order(goal):
            goal = f"an estimate of {goal}"  # it has that rating already
        said.append((f"What {goal} would take.", parts.sentence(account.needs)))
    if proposal := row.article.reassessment:
        (heading,) = reassessment.lists_of(row)
        if proposal.change in reassessment.STEPPED:
            heading += f" ({reassessment.step(row, proposal)})"
        said.append((f"{heading}.", reassessment.evidence(row, proposal)))
    return said


def score_rows(account: ScoreAccount) -> list[tuple[str, str, str]]:
    """The name, points and figures of each part of a score, and last their sum."""
    total = account.peers_score + sum(part.points for part in account.parts)
    return [
        ("Its peers", f"{account.peers_score:.2f}", account.peers),
        *((part.name, f"{part.points:+z.2f}", part.figures) for part in account.parts),
        ("Quality", f"{total:.2f}", "a point is about one class"),
    ]
