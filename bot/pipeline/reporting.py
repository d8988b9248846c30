"""Where a project's report is written and served, and how the settings shape it."""

import re
from pathlib import Path
from urllib.parse import quote

from bot.report.model import ReportOptions
from bot.settings.schema import Project, Settings


def report_folder(settings: Settings, name: str) -> Path:
    return settings.output / _folder_name(name)


def report_options(settings: Settings, project: Project, name: str) -> ReportOptions:
    served = settings.public_url
    address = served and f"{served.rstrip('/')}/{quote(_folder_name(name))}"
    return ReportOptions(
        rows=project.rows, suggestions_per_article=project.flaws_per_article, public_url=address
    )


def _folder_name(project: str) -> str:
    return re.sub(r'[\x00-\x1f/\\:*?"<>|]|^\.|\.$', "_", project)
