"""The arena's pairing, its intervals and its command line."""

import os
import re
import signal
import subprocess
import sys
from random import Random

import pytest

from trinketry.cli.arena.tournament import (
    Level,
    Player,
    Tournament,
    at_random,
    estimate_mean,
    estimate_share,
    standings,
)
from trinketry.cli.main import main

EASY, RANDOM = Player("easy", Level("easy")), Player("random", at_random)


def test_each_player_takes_each_seat_once_on_each_deal():
    table = Tournament("wunderkammer", [EASY, RANDOM, RANDOM])
    assert sorted(seating.index(EASY) for seating in table.seatings()) == [0, 1, 2]
    matches = [table.play(seating, 7)[0] for seating in table.seatings()]
    assert len({tuple(step for step in m.transcript() if step.startswith("reveal")) for m in matches}) == 1
    assert len(Tournament("whatnot", [EASY, RANDOM, EASY, RANDOM]).seatings()) == 2


def test_processes_do_not_change_the_results_and_shares_add_up():
    table = Tournament("wunderkammer", [EASY, RANDOM, RANDOM], {"payment": "all"})
    alone, pooled = (standings(list(table.play_deals(range(6), jobs))) for jobs in (1, 2))
    assert [standing[:3] for standing in alone] == [standing[:3] for standing in pooled]
    assert alone[0].wins.mean + 2 * alone[1].wins.mean == pytest.approx(1)


def test_the_interval_of_a_mean_is_students():
    assert estimate_mean(range(1, 11)) == pytest.approx((5.5, 3.334, 7.666), abs=0.005)


def test_the_interval_of_a_share_covers_the_truth_19_times_in_20_even_if_paired_games_agree():
    random = Random(1)
    estimates = [estimate_share([float(random.random() < 0.8) for _ in range(60)]) for _ in range(400)]
    assert 0.92 < sum(low < 0.8 < high for _, low, high in estimates) / 400 < 0.985


def test_a_clean_sweep_still_has_an_interval():
    assert estimate_share([1.0] * 20) == pytest.approx((1, 0.839, 1), abs=0.001)


def test_the_command_prints_a_row_for_each_bot(capsys):
    assert main(["arena", "whatnot", "medium", "random", "--deals", "3", "--jobs", "1"]) == 0
    printed = capsys.readouterr().out
    assert "6 games on seeds 1 to 3" in printed
    assert re.search(
        r"^medium +wins 100\.0% \(\d+\.\d% to 100\.0%\) +score \d\d\.\d\d", printed, re.MULTILINE
    )
    assert re.search(r"^random +wins +0\.0%", printed, re.MULTILINE)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("wunderkammer easy", "takes 2 to 5 players, not 1"),
        ("whatnot easy --payment all", "whatnot has no option 'payment'"),
        ("whatnot easy --deals 1", "at least 2 deals"),
        ("whatnot easy --jobs 0", "--jobs is at least 1"),
        ("whatnot easy --time-limit nan", "--time-limit is above 0"),
        ("whatnot easy --seed -1", "a seed is a whole number"),
    ],
)
def test_the_command_names_a_bad_table(words, cause, capsys):
    assert main(["arena", *words.split()]) == 1
    assert cause in capsys.readouterr().err


STUCK_BOT = """
import time

def choose(view):
    print("thinking", flush=True)
    time.sleep(600)
"""


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
@pytest.mark.slow
def test_no_worker_or_bot_outlives_a_killed_arena(ending, tmp_path):
    (tmp_path / "stuck.py").write_text(STUCK_BOT)
    command = [sys.executable, "-m", "trinketry.cli", "arena", "whatnot", "stuck:choose", "--jobs", "2"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, start_new_session=True) as arena:
        try:
            assert b"thinking" in arena.stderr.readline()
            arena.send_signal(ending)
            arena.communicate(timeout=20)  # the pipe closes only when every process that shares it has ended
        except BaseException:
            os.killpg(arena.pid, signal.SIGKILL)
            raise
    assert arena.returncode == -ending
