import json

import pytest

from bot.cli import main
from tests.support.web import FILLER

CLAIM = "The lighthouse was built of granite in 1887."
ROW = json.dumps({"title": "Varn", "claim": CLAIM, "source": CLAIM})


def test_one_line_comes_out_for_each_claim(tmp_path, capsys):
    sources = [CLAIM, CLAIM.replace("1887", "1902"), FILLER, None]
    rows = [json.dumps({"claim": CLAIM, "source": source, "id": 1}) for source in sources]
    (file := tmp_path / "claims.jsonl").write_text("\r\n\r\n".join(rows), encoding="utf-8-sig")
    assert main(["verify", str(file)]) == 0
    results = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [result["verdict"] for result in results] == [
        *("supported", "differs from the source", "not found in the source", "could not check")
    ]
    assert (
        1 >= results[0]["score"] > results[1]["score"] > results[2]["score"] > results[3]["score"]
    )
    assert results[1]["detail"] == "the source has '1902' for '1887'"


@pytest.mark.parametrize("line", ["{", "[]", '{"claim": "a"}', '{"claim": 1, "source": ""}'])
def test_a_bad_line_is_named(tmp_path, capsys, line):
    (file := tmp_path / "claims.jsonl").write_text(f"{ROW}\n{line}\n")
    assert main(["verify", str(file)]) == 2
    assert "line 2" in capsys.readouterr().err


def test_an_empty_file_is_refused(tmp_path, capsys):
    (file := tmp_path / "claims.jsonl").write_text("\n")
    assert main(["verify", str(file)]) == 2
    assert "no claims" in capsys.readouterr().err
