"""The `trinketry` command, as a user meets it."""

import os
import random
import re
import signal
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tools.host import Host
from trinketry import Match
from trinketry.cli import site
from trinketry.cli.main import main
from trinketry.cli.site import built_site
from trinketry.cli.site.headers import headers_for
from trinketry.cli.site.release import with_relays


@pytest.fixture
def prebuilt(built, monkeypatch):
    monkeypatch.setattr(built_site, "load", lambda: dict(built))


def run(*words, stdout=subprocess.PIPE, **environment):
    environment = os.environ | {"PYTHONPATH": str(site.PACKAGE.parent), "PYTHONUNBUFFERED": ""} | environment
    command = [sys.executable, "-m", "trinketry.cli", *words]
    return subprocess.run(command, env=environment, stdout=stdout, stderr=subprocess.PIPE, check=False)


def get(port, path, method="GET"):
    connection = HTTPConnection("127.0.0.1", port)
    connection.request(method, path)
    response = connection.getresponse()
    return response, response.read()


@pytest.mark.parametrize("game", ["whatnot", "wunderkammer"])
def test_replay_prints_every_step_the_scores_and_the_winner(game, capsys):
    match, chooser = Match.new(game, seed=3, names=["Ada", "민수", "Zoë"]), random.Random(3)
    while match.to_move is not None:
        match.play(chooser.choice(match.legal_moves()))

    assert main(["replay", f"Your turn! <https://example.org/#{match.code()}>."]) == 0

    _, steps, scores = capsys.readouterr().out.split("\n\n")
    assert [line.split("  ", 1)[1] for line in steps.splitlines()] == match.transcript()
    heading, *seats = scores.splitlines()
    assert heading == "Final scores"
    assert [int(line.split()[2]) for line in seats] == match.scores()
    assert [number for number, line in enumerate(seats) if line.endswith("winner")] == match.winners()
    assert "민수" in seats[1]


def test_replay_of_an_unfinished_game_says_whose_move_it_is(capsys):
    match = Match.new("whatnot", players=2, seed=1)
    assert main(["replay", match.code()]) == 0
    assert f"seat {match.to_move} to move" in capsys.readouterr().out


def test_replay_of_a_damaged_link_names_the_cause(capsys):
    assert main(["replay", Match.new("whatnot", players=2).code()[:-1]]) == 1
    output = capsys.readouterr()
    assert not output.out
    assert "damaged or incomplete" in output.err


@pytest.mark.parametrize(
    ("name", "shown"),
    [("\u202eAda", "Ada"), ("\u2069\u2067Ada", "Ada"), ("\u2069שרה", "\u2068שרה\u2069")],
)
def test_a_name_cannot_reverse_the_rest_of_its_line(name, shown, capsys):
    assert main(["replay", Match.new("whatnot", names=[name]).code()]) == 0
    assert capsys.readouterr().out.endswith(f"  {shown}\n")


def test_letters_that_the_terminal_lacks_are_escaped():
    done = run("replay", Match.new("whatnot", names=["민수", "Zoë"]).code(), PYTHONIOENCODING="cp1252")
    assert (done.returncode, done.stderr) == (0, b"")
    assert re.findall(r"(?m)^seat \d +\d+  (.+)", done.stdout.decode("cp1252")) == [r"\ubbfc\uc218", "Zoë"]


@pytest.mark.parametrize(
    ("words", "unbuffered"),
    [
        (["replay", Match.new("whatnot", seed=1).code()], ""),
        (["replay", Match.new("whatnot", seed=1).code()], "1"),
        (["arena", "whatnot", "random", "--deals", "2", "--jobs", "1"], ""),
        (["--help"], ""),
    ],
)
def test_a_closed_pipe_ends_a_command_quietly(words, unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    done = run(*words, stdout=writer, PYTHONUNBUFFERED=unbuffered)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_output_that_cannot_be_written_gets_one_line():
    with Path(os.devnull).open("rb") as read_only:
        done = run("replay", Match.new("whatnot").code(), stdout=read_only)
    assert done.returncode == 1
    assert re.fullmatch(rb"trinketry: .+\n", done.stderr)


@pytest.mark.parametrize(
    "words",
    [
        [],
        ["play"],
        ["build"],
        ["serve", "--port", "70000"],
        ["build", "out", "--relay", "ws://127.0.0.1:9", "--no-relays"],
        ["build", "out", "--url", "example.org"],
        ["build", "out", "--url", "https://example.org/\udcff"],
    ],
)
def test_a_wrong_command_line_gets_the_usage(words, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(words)
    assert "usage: trinketry" in capsys.readouterr().err


@pytest.mark.usefixtures("prebuilt")
def test_build_into_a_file_says_so(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["build", str(tmp_path / "file")]) == 1
    assert "cannot write to" in capsys.readouterr().err


@pytest.mark.usefixtures("prebuilt")
def test_build_with_an_address_gives_chat_apps_a_whole_link_to_the_picture(tmp_path):
    assert main(["build", str(tmp_path), "--url", "https://example.org/games"]) == 0
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    assert '<meta property="og:image" content="https://example.org/games/preview.png">' in page


@pytest.mark.usefixtures("prebuilt")
def test_serve_on_a_busy_port_says_what_to_do(capsys):
    with Host({}) as other:
        assert main(["serve", "--port", str(other.server_port)]) == 1
    assert "--port" in capsys.readouterr().err


def test_serve_prints_its_address_and_sends_the_published_headers(built, tmp_path):
    with subprocess.Popen(
        [sys.executable, "-m", "trinketry.cli", "serve", "--port", "0"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(site.PACKAGE.parent)},
        stdout=subprocess.PIPE,
        text=True,
        # A shell starts background jobs deaf to Ctrl+C, and their children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as server:
        try:
            port = int(re.findall(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())[0])
            wasm = next(path for path in built if path.endswith(".wasm"))
            relay = server.stdout.readline().split()[-1]
            page, html = get(port, "/?fbclid=abc")
            runtime, nothing = get(port, f"/{wasm}", "HEAD")
            missing = [get(port, path)[0].status for path in ("/assets/gone.js", "/../netlify.toml")]
        finally:
            server.send_signal(signal.SIGINT)
    assert b"<title>Trinketry</title>" in html
    assert headers_for("/", with_relays(built, [relay])).items() <= dict(page.headers).items()
    assert runtime.headers["Content-Type"] == "application/wasm"
    assert not nothing
    assert missing == [404, 404]
    assert server.returncode == 130
