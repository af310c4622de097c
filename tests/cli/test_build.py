"""`trinketry build` replaces what a build wrote, and nothing else."""

import itertools
import json
import os
import shutil

import pytest

from tools.host import DEAD_RELAY
from trinketry.cli import site
from trinketry.cli.main import main
from trinketry.cli.site import built_site, listing

FIRST = {"assets/js-1/boot.js": b"boot 1", "assets/app-1.bin": b"app 1", "index.html": b"1", "old.txt": b"1"}
SECOND = {"assets/js-2/boot.js": b"boot 2", "404.html": b"2", "index.html": b"2"}
THIRD = {"assets/js-3/boot.js": b"boot 3", "index.html": b"3", "sw.js": b"3", "preview.png": b"3"}
MINE = {"CNAME": b"example.org", "assets/notes.txt": b"mine", "assets/js-1/notes.txt": b"mine"}


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "site"


@pytest.fixture
def build(folder, monkeypatch):
    def run(files):
        monkeypatch.setattr(built_site, "load", lambda: dict(files))
        return main(["build", str(folder), "--relay", DEAD_RELAY])

    return run


def contents(folder):
    return {path: content for path, content in site.read(folder).items() if path != listing.NAME}


def test_an_earlier_build_is_replaced_with_its_empty_folders(build, folder):
    assert build(FIRST) == build(SECOND) == 0
    assert contents(folder) == SECOND
    assert not (folder / "assets/js-1").exists()


def test_files_added_to_a_build_are_kept(build, folder, built):
    assert build(built | FIRST) == 0
    site.write(MINE, folder)
    assert build(built) == 0
    assert contents(folder) == built | MINE


@pytest.mark.parametrize("name", ["index.html", "404.html", "404.html/inner", "assets"])
def test_nothing_is_written_if_a_file_of_the_users_is_in_the_way(name, build, folder, capsys):
    site.write({name: b"mine"}, folder)
    assert build(SECOND) == 1
    assert (
        f"not from an earlier build, or were changed since: {name.split('/')[0]};" in capsys.readouterr().err
    )
    assert site.read(folder) == {name: b"mine"}


def test_an_edited_file_is_neither_overwritten_nor_removed(build, folder):
    build(FIRST)
    edits = {"index.html": b"edited", "old.txt": b"edited"}
    site.write(edits, folder)
    assert build(SECOND) == 1
    assert contents(folder) == FIRST | edits
    (folder / "index.html").unlink()
    assert build(SECOND) == 0
    assert contents(folder) == SECOND | {"old.txt": b"edited"}


def test_a_build_with_no_listing_is_left_alone_until_its_folder_is_deleted(build, folder, capsys):
    site.write(THIRD, folder)
    assert build(SECOND) == 1
    assert "not from an earlier build" in capsys.readouterr().err
    assert site.read(folder) == THIRD
    shutil.rmtree(folder)
    assert build(SECOND) == 0


@pytest.mark.parametrize("before", [{}, FIRST], ids=["empty", "listed"])
@pytest.mark.slow
def test_a_build_cut_short_anywhere_does_not_block_the_next(before, build, folder, monkeypatch):
    def interrupted_at(stop):
        calls = itertools.count()

        def interruptible(function):
            def call(*args, **options):
                if next(calls) == stop:
                    raise KeyboardInterrupt
                return function(*args, **options)

            return call

        with monkeypatch.context() as patch:
            for name in ("fsync", "mkdir", "replace", "rmdir", "unlink"):
                patch.setattr(os, name, interruptible(getattr(os, name)))
            return build(SECOND) == 130

    for stop in itertools.count():
        assert build(before) == 0
        if not before:
            (folder / listing.NAME).unlink()
        if not interrupted_at(stop):
            break
        assert build(THIRD) == 0
        assert contents(folder) == THIRD
    assert stop > 4 * len(SECOND)


def test_a_listed_path_that_leaves_the_folder_is_ignored(build, folder, tmp_path):
    outside = tmp_path / "outside.txt"
    outside.write_bytes(b"2")
    build(SECOND)
    (folder / "link").symlink_to(tmp_path)
    paths = ["../outside.txt", str(outside), "link/outside.txt", "./index.html", "", "\0"]
    (folder / listing.NAME).write_bytes(listing.encode({(path, listing.hash_of(b"2")) for path in paths}))
    assert build(SECOND) == 0
    assert outside.exists()
    assert (folder / "index.html").exists()


@pytest.mark.parametrize(("name", "status"), [("assets", 1), ("index.html", 1), ("assets/js-1", 0)])
def test_nothing_is_written_or_removed_through_a_link(name, status, build, folder, tmp_path):
    build(FIRST)
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    (folder / name).symlink_to((folder / name).rename(elsewhere / "moved"))
    before = site.read(elsewhere)
    assert build(SECOND) == status
    assert (folder / name).is_symlink()
    assert site.read(elsewhere) == before


def test_the_folder_itself_may_be_a_link(build, folder, tmp_path):
    (tmp_path / "real").mkdir()
    folder.symlink_to(tmp_path / "real")
    assert build(FIRST) == build(SECOND) == 0
    assert contents(tmp_path / "real") == SECOND


def test_the_first_format_of_listing_is_read(build, folder):
    file = {"path": "old.txt", "hash": "sha256-a4ayc/80/OGda4BO/1o/V0etpOqiLx1JwB5S3beHW0s="}
    saved = json.dumps({"format": 1, "files": [file]}).encode()
    site.write({"old.txt": b"1", ".trinketry-build.json": saved}, folder)
    assert build(SECOND) == 0
    assert contents(folder) == SECOND


@pytest.mark.parametrize("saved", [b"", b"[]", b'{"format": 1, "files": [1]}', b'{"format": 2, "files": []}'])
def test_a_listing_that_cannot_be_read_stops_the_build(saved, build, folder, capsys):
    site.write({listing.NAME: saved}, folder)
    assert build(SECOND) == 1
    assert "damaged or from a later Trinketry" in capsys.readouterr().err
    assert site.read(folder) == {listing.NAME: saved}
