import json
import os
import random
import resource
import signal
from pathlib import Path

import pandas as pd
import pyarrow.parquet
import pytest

from sudoku.services.distinct import Seen

# Small puzzles repeat often, so a resumed run must also remember which it has had.
ORDER = "generate --size 4 --clues 6 --count 60 --distinct --seed 5"


def rows(path):
    return path.read_bytes().count(b"\n") if path.exists() else 0


def test_seen_agrees_with_a_set():
    chance, seen, plain = random.Random(1), Seen(), set()
    for number in chance.choices([chance.getrandbits(64) for _ in range(3000)], k=6000):
        assert seen.add(number) == (number not in plain)
        plain.add(number)


@pytest.mark.parametrize("name", ["set.parquet", "set.csv", "set.jsonl"])
def test_pandas_reads_puzzles_as_text(cli, name):
    made = cli("generate --count 5 --seed 1 --rate --format jsonl").stdout.splitlines()
    cli(f"generate --count 5 --seed 1 --rate --output {name}")
    table = {
        "set.parquet": pd.read_parquet,
        "set.csv": pd.read_csv,
        "set.jsonl": lambda path: pd.read_json(path, lines=True, dtype=False, precise_float=True),
    }[name](name)
    for row, wanted in zip(table.to_dict("records"), map(json.loads, made), strict=True):
        assert (row["puzzle"], str(row["solution"])) == (wanted["puzzle"], wanted["solution"])
        assert (row["clues"], row["rating"]) == (81 - wanted["puzzle"].count("."), wanted["rating"])


def test_parquet_carries_its_request(cli):
    cli(f"{ORDER} --output set.parquet")
    stored = json.loads(pyarrow.parquet.read_schema("set.parquet").metadata[b"sudoku-di"])
    assert (stored["format_version"], stored["seed"], stored["request"]["count"]) == (1, "5", 60)


@pytest.mark.parametrize("name", ["set.parquet", "set.csv", "set.jsonl"])
@pytest.mark.parametrize("variant", ["diagonal", "killer"])
def test_a_data_set_keeps_its_rules(cli, name, variant):
    cli(f"generate --size 6 --variant {variant} --count 3 --seed 1 --output {name}")
    assert cli(f"count {name}").stdout == "1\n1\n1\n"


def test_a_damaged_parquet_file_is_an_error(cli):
    cli(f"{ORDER} --output set.parquet")
    Path("set.parquet").write_bytes(Path("set.parquet").read_bytes()[:-50])
    result = cli("solve set.parquet")
    assert (result.exit_code, "damaged" in result.stderr) == (2, True)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_resume_after_a_signal(cli, spawn, wait_until, tmp_path, stop):
    order = "generate --size 6 --count 150 --distinct --output"
    process = spawn(f"{order} set.parquet --jobs 2")
    wait_until(lambda: rows(tmp_path / "set.parquet.partial") > 5)
    process.send_signal(stop)
    seed = process.communicate(timeout=60)[1].split()[1].decode()
    assert not Path("set.parquet").exists()
    assert cli(f"{order} set.parquet --resume").exit_code == 0
    cli(f"{order} whole.parquet --seed {seed}")
    assert Path("set.parquet").read_bytes() == Path("whole.parquet").read_bytes()
    assert not Path("set.parquet.partial").exists()


@pytest.mark.parametrize("room", [100, 3000])
def test_resume_after_a_full_disk(cli, spawn, room):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    process = spawn(f"{ORDER} --output set.jsonl", preexec_fn=limit_file_size)
    assert b"set.jsonl" in process.communicate(timeout=60)[1]
    assert (process.returncode, Path("set.jsonl").exists()) == (2, False)
    cli(f"{ORDER} --output set.jsonl --resume")
    assert Path("set.jsonl").read_text() == cli(f"{ORDER} --format jsonl").stdout


def test_resuming_a_finished_run(cli):
    cli(f"{ORDER} --output set.csv")
    assert "already complete" in cli(f"{ORDER} --output set.csv --resume").stderr
    result = cli(f"{ORDER} --count 61 --output set.csv --resume")
    assert (result.exit_code, "count was 60 and is now 61" in result.stderr) == (2, True)


def test_a_short_run_writes_what_it_found_but_replaces_nothing(cli):
    order = "generate --size 4 --clues 16 --count 5 --distinct --seed 1 --output set.txt"
    assert (cli(order).exit_code, rows(Path("set.txt"))) == (4, 2)
    Path("set.txt").write_text("earlier")
    assert "set.incomplete.txt" in cli(order).stderr
    assert (Path("set.txt").read_text(), rows(Path("set.incomplete.txt"))) == ("earlier", 2)


def test_a_second_run_into_the_same_file_is_refused(cli, spawn, wait_until, tmp_path):
    first = spawn("generate --count 1000000000 --size 6 --seed 1 --output set.csv")
    wait_until(lambda: rows(tmp_path / "set.csv.partial") > 1)
    second = cli("generate --seed 2 --output set.csv")
    assert (second.exit_code, "another run is writing set.csv" in second.stderr) == (2, True)
    first.send_signal(signal.SIGINT)
    assert b"--resume carries on" in first.communicate(timeout=60)[1]
    assert b'"seed": "1"' in Path("set.csv.partial").read_bytes()


def test_a_file_that_was_overwritten_is_not_taken_for_complete(cli):
    cli(f"{ORDER} --output set.csv")
    os.utime("set.csv.meta.json", (0, 0))
    Path("set.csv").write_text("something else")
    cli(f"{ORDER} --output set.csv --resume")
    assert rows(Path("set.csv")) == 61


def test_the_draft_that_a_killed_run_left_goes_with_the_next(cli):
    Path("set.csv.partial.draft").write_text("half a file")
    cli("generate --count 2 --seed 1 --output set.csv")
    assert sorted(each.name for each in Path().glob("*set*")) == ["set.csv", "set.csv.meta.json"]
    assert len(Path("set.csv").read_text().splitlines()) == 3
