import os
import signal
import socket
from functools import partial
from itertools import count, islice
from operator import truediv
from pathlib import Path

import pytest

from sudoku.runners.local import LocalRunner

LOCAL = [(1, False), (2, True), (2, False)]
COMMANDS = [
    "solve p.txt",
    "rate p.txt",
    "generate --size 4 --clues 6 --count 40 --distinct --seed 1",
]


@pytest.mark.parametrize(("jobs", "releases_gil"), LOCAL)
def test_results_keep_their_order_and_tasks_are_read_lazily(jobs, releases_gil):
    tasks = count()
    assert list(islice(LocalRunner(jobs).map(str, tasks, releases_gil), 50)) == [
        *map(str, range(50))
    ]
    assert next(tasks) < 100


@pytest.mark.parametrize(("jobs", "releases_gil"), LOCAL)
@pytest.mark.parametrize(
    "tasks", [lambda: [4, 2, 0, *[1] * 40], lambda: (4 // n for n in (1, 2, 0))]
)
def test_a_failure_comes_after_the_results_before_it(jobs, releases_gil, tasks):
    results = []
    with pytest.raises(ZeroDivisionError):
        results.extend(LocalRunner(jobs).map(partial(truediv, 8), tasks(), releases_gil))
    assert results == [2, 4]


@pytest.fixture
def puzzles(cli):
    lines = cli("generate --count 30 --seed 1 --difficulty easy").stdout.split()
    Path("p.txt").write_text("\n".join([*lines[:9], "1" * 80, "." * 81, "1" * 81, *lines[9:]]))


@pytest.mark.parametrize("command", COMMANDS)
def test_output_is_the_same_for_any_number_of_jobs(cli, puzzles, command):
    alone, shared = (cli(f"{command} --format jsonl --jobs {jobs}") for jobs in (1, 3))
    assert alone.stdout and (alone.stdout, alone.exit_code) == (shared.stdout, shared.exit_code)


def test_dask_starts_a_local_cluster(cli, puzzles, spawn):
    output, messages = spawn("solve p.txt --runner dask --jobs 1", text=True).communicate(
        timeout=120
    )
    alone = cli("solve p.txt")
    assert (output, sorted(messages.splitlines())) == (
        alone.stdout,
        sorted(alone.stderr.splitlines()),
    )


@pytest.fixture
def address(cli):
    """A free port on this machine, named in config.yaml as the scheduler's."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    Path("config.yaml").write_text(f"runner: {{dask: {{scheduler: 'tcp://127.0.0.1:{port}'}}}}")
    return f"127.0.0.1:{port}"


def test_an_unreachable_scheduler_is_an_error(cli, address):
    Path("quick.yaml").write_text("runner: {dask: {timeout: 0.2}}")
    result = cli("--config quick.yaml generate --runner dask")
    assert result.exit_code == 2
    assert f"cannot reach the Dask scheduler at tcp://{address}" in result.stderr


def test_nothing_is_lost_or_doubled_when_a_worker_is_killed(cli, spawn, wait_until, address):
    from distributed import Client

    quiet = {"module": "dask", "stdout": None, "stderr": None}
    local = "--no-dashboard --dashboard-address 127.0.0.1:0"
    spawn(f"scheduler --host 127.0.0.1 --port {address.split(':')[1]} {local}", **quiet)
    order = "generate --size 6 --count 300 --distinct --seed 1 --format jsonl"
    with Client(address, timeout=120) as client:
        Path("quick.yaml").write_text("runner: {dask: {timeout: 1}}")
        assert "no worker for 1 s" in cli(f"--config quick.yaml {order} --runner dask").stderr
        for _ in range(2):
            spawn(f"worker {address} --host 127.0.0.1 --nthreads 1 --no-nanny {local}", **quiet)
        client.wait_for_workers(2, timeout=120)
        victim = min(client.run(os.getpid).values())
        run = spawn(f"{order} --runner dask", text=True)
        start = [run.stdout.readline() for _ in range(20)]
        assert run.poll() is None
        os.kill(victim, 9)
        assert "".join([*start, *run.stdout]) == cli(order).stdout
        assert (run.wait(60), len(client.nthreads())) == (0, 1)


def test_ctrl_c_on_a_terminal_ends_a_local_cluster_quietly(spawn):
    order = "generate --count 1000000000 --seed 1 --runner dask --jobs 1"
    run = spawn(order, start_new_session=True)
    run.stdout.readline()
    os.killpg(run.pid, signal.SIGINT)
    messages = run.communicate(timeout=120)[1]
    assert (run.returncode, b"Interrupted." in messages, b"Traceback" in messages) == (
        130,
        True,
        False,
    )
