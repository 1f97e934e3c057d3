import json
from pathlib import Path

import pytest

from sudoku.bootstrap import DEFAULTS, default_settings
from sudoku.model.errors import ConfigError


def in_force(result):
    return {row["key"]: row for row in map(json.loads, result.stdout.splitlines())}


def with_text(tmp_path, text, encoding="utf-8", **how):
    (path := tmp_path / "config.yaml").write_text(text, encoding=encoding)
    return default_settings().with_file(path, **how)


def test_later_places_win(cli, tmp_path, monkeypatch):
    places = [
        "user-config/sudoku-di/config.yaml",
        "config/config.yaml",
        "config.yaml",
        "named.yaml",
    ]
    for seconds, place in enumerate(places):
        Path(place).parent.mkdir(parents=True, exist_ok=True)
        Path(place).write_text(f"solver:\n  timeout: {seconds}\n")
        if place == "named.yaml":
            monkeypatch.setenv("SUDOKU_DI_CONFIG", place)
        setting = in_force(cli("config --format jsonl"))["solver.timeout"]
        assert setting["value"] == seconds
        assert setting["origin"].endswith(f"{place}, line 2")


def test_every_default_has_a_comment():
    lines = DEFAULTS.read_text().splitlines()
    for key, (_, origin) in default_settings().items():
        assert " # " in lines[int(origin.rpartition(" ")[2]) - 1], key


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "solver:\n", "solver: {}\n", "---\n"])
def test_empty_files_and_sections_change_nothing(tmp_path, text):
    assert with_text(tmp_path, text) == default_settings()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text_stays_text(tmp_path, encoding):
    text = "book:\r\n  title: 003020600\r\nrunner: {jobs: 010, kind: off}\r\n"
    settings = with_text(tmp_path, text, encoding, only_if_ours=True)
    values = [settings[key].value for key in ("book.title", "runner.jobs", "runner.kind")]
    assert values == ["003020600", 10, "off"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("solver: dlx", "line 1: solver must be a section"),
        ("solver:\n  timeout: -1", "line 2: solver.timeout must be a number of 0 or more"),
        ("solver:\n  timeout: .nan", "must be a number"),
        ("solver:\n  timeout:", "not nothing"),
        ("solver:\n  timeout: {a: 1}", "takes a value, not a section"),
        ("solver: {cpu_path: sse}", "the choices are auto, avx512, avx2, portable"),
        ("runner: {jobs: 1.5}", "must be a whole number"),
        ("generator: {removal: {minimal: maybe}}", "must be true or false"),
        ("logic: {techniques: x-wing}", "must be a list"),
        ("slover: {algorithm: dlx}", "did you mean 'solver'"),
        ("solver:\n\talgorithm: dlx", "line 2: this is not valid YAML"),
        ("- solver", "must be sections"),
        ("solver: &loop {again: *loop}", "unknown setting"),
    ],
)
def test_a_fault_names_its_place_and_cause(tmp_path, text, message):
    with pytest.raises(ConfigError, match=f"config.yaml.*{message}"):
        with_text(tmp_path, text)


@pytest.mark.parametrize(
    "text", ["- a list", "{{ not: [yaml", "app:\n  solver: cbc\n", "x: !secret y"]
)
def test_a_file_found_by_looking_may_be_anything(tmp_path, text):
    assert with_text(tmp_path, text, only_if_ours=True) == default_settings()


def test_a_named_file_must_exist(cli):
    result = cli("--config absent.yaml config")
    assert (result.exit_code, "absent.yaml" in result.stderr) == (2, True)


def test_a_misspelt_technique_names_the_file(cli):
    Path("config.yaml").write_text("logic: {techniques: [x-wign]}")
    result = cli("hint 1..4.4.3..4.4..2")
    assert result.exit_code == 2
    assert "config.yaml, line 1" in result.stderr
    assert "did you mean 'x-wing'" in result.stderr
