"""Reads the settings: a TOML file, overridden by the environment and then by flags."""

import os
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
import platformdirs

from bot.common.errors import UsageError
from bot.common.textfiles import open_text
from bot.settings.messages import explain_invalid
from bot.settings.schema import APPLICATION, AUTOMATIC, CitedPages, Project, Settings, names_a_page

FILE_NAME = "wpq.toml"
_PATH_KEYS = ("output", "facts", "dumps", "members", "state")


def load_settings(path: Path | None, flags: Mapping[str, object]) -> Settings:
    """A flag that was not given is None."""
    path = path or _usual_file()
    values = _read(path) if path else {}
    _convert(values, f"{path}")
    for variable, override in _environment().items():
        values = _merged(values, override)
        _convert(values, variable)
    given = {key: value for key, value in flags.items() if value is not None}
    if "dumps" in given and "site" not in given:
        values |= {"site": None, "publish": False}  # --dump alone never touches the network
    return _convert(values | given, "The command line")


def _usual_file() -> Path | None:
    if named := os.environ.get("WPQ_CONFIG"):
        return Path(named)
    places = (Path(FILE_NAME), platformdirs.user_config_path(APPLICATION) / FILE_NAME)
    return next((place for place in places if place.exists()), None)


def _read(path: Path) -> dict[str, Any]:
    with open_text(path) as file:
        text = file.read()
    try:
        values = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        advice = "Put text in quotes, and write a date such as 2027-03-01"
        raise UsageError(f"{path} is not valid TOML: {error}. {advice}.") from error
    anchored: dict[str, Any] = _anchored(values, path.parent)
    return anchored


def _anchored(value: Any, folder: Path, key: str = "") -> Any:
    """A relative path in the file counts from the file's own folder."""
    if isinstance(value, dict):
        return {key: _anchored(inner, folder, key) for key, inner in value.items()}
    if isinstance(value, list):
        return [_anchored(inner, folder, key) for inner in value]
    if isinstance(value, str) and _is_a_path(key, value):
        return str(folder / Path(value).expanduser())
    return value


def _is_a_path(key: str, value: str) -> bool:
    if key == "source_lists":
        return value != AUTOMATIC and not names_a_page(value)
    return key in _PATH_KEYS and "://" not in value


def _environment() -> dict[str, dict[str, Any]]:
    overrides: dict[str, dict[str, Any]] = {}
    for table, kind in (("", Settings), ("cited_pages", CitedPages)):
        for field in msgspec.structs.fields(kind):
            variable = "_".join(filter(None, ("WPQ", table, field.name))).upper()
            if written := os.environ.get(variable):
                value: object = written
                if isinstance(field.default, tuple):
                    value = [item.strip() for item in written.split("|")]
                elif isinstance(field.default, bool) and written.lower() in ("true", "false"):
                    value = written.lower() == "true"
                overrides[variable] = {table: {field.name: value}} if table else {field.name: value}
    return overrides


def _merged(values: dict[str, Any], override: dict[str, Any]) -> dict[str, Any]:
    return values | {
        key: values.get(key, {}) | value if isinstance(value, dict) else value
        for key, value in override.items()
    }


def _convert(values: Mapping[str, object], origin: str) -> Settings:
    try:
        return msgspec.convert(values, Settings, strict=False, dec_hook=_to_path)
    except msgspec.ValidationError as error:
        raise UsageError(
            f"{origin}: {explain_invalid(error, (Settings, Project, CitedPages))}"
        ) from error


def _to_path(_kind: type, value: object) -> Path:
    if not isinstance(value, str | Path):
        raise TypeError("Expected a path in quotes")
    return Path(value).expanduser()
