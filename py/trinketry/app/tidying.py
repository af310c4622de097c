"""Looking after the library: delete with a way back, export and import."""

from collections import Counter

from trinketry.app import archive, deleted
from trinketry.app.deleted import Deleted
from trinketry.app.effects import Ask, Copy, Download, Share, Wait
from trinketry.app.library import GAME_PREFIX, Library
from trinketry.app.merge import MAX_BRANCHES, LibraryFullError, merge
from trinketry.app.messages import on
from trinketry.app.model import Action, Model, Notice
from trinketry.app.save import Save, UnreadableSaveError
from trinketry.app.store import StoreError, read_object, write_object
from trinketry.i18n import _, ngettext
from trinketry.match.errors import BadLink

GAMES_AT_A_TIME = 10  # of an import, between which the page is redrawn and answers clicks


@on("delete")
def _delete(model: Model, key: str, _value: str) -> None:
    library = model.library
    unsaved = library.unsaved.get(key)
    text = write_object(unsaved.to_json()) if unsaved else library.store.get(GAME_PREFIX + key)
    if text is None:
        return
    if not any(action.message == "restore" for notice in model.notices for action in notice.actions):
        model.just_deleted = []
    library.remove(key)
    game = Deleted(key, text, model.device.now())
    deleted.keep(library.store, game)
    model.just_deleted.append(game.name)
    if model.table and model.table.save.key == key:
        model.table = None
    count = ngettext("{n} game deleted.", "{n} games deleted.", len(model.just_deleted))
    model.notices = [Notice(count, (Action(_("Undo"), "restore"),))]


@on("restore")
def _restore(model: Model, name: str, _value: str) -> None:
    """Put back one game or, with none named, those just deleted."""
    library, model.notices = model.library, []
    for game in deleted.every(library.store):
        if game.name in ([name] if name else model.just_deleted):
            try:
                _put_back(library, game)
                deleted.forget(library.store, game)
            except (StoreError, LibraryFullError, UnreadableSaveError, BadLink):
                model.warn(_("There is no room to put that game back."))


def _put_back(library: Library, game: Deleted) -> None:
    """Word for word if its place is free. A game that does not fit can last until the page closes."""
    if library.store.get(GAME_PREFIX + game.key) is not None or game.key in library.unsaved:
        merge(library, *Save.replayed(read_object(game.text)))
        return
    if library.room() <= 0:
        raise LibraryFullError
    try:
        library.store.insist(GAME_PREFIX + game.key, game.text)
    except StoreError:
        library.put(Save.from_json(game.key, read_object(game.text)))
    library.refresh(game.key)


@on("forget-deleted")
def _forget_deleted(model: Model, _argument: str, _value: str) -> None:
    model.notices = []
    for game in deleted.every(model.library.store):
        deleted.forget(model.library.store, game)


@on("persistence")
def _persistence(model: Model, answer: str, _value: str) -> None:
    model.is_storage_at_risk = answer != "granted"


@on("installable")
def _installable(model: Model, _argument: str, _value: str) -> None:
    model.can_install = True


@on("install")
def _install(model: Model, _argument: str, _value: str) -> None:
    if model.can_install:
        model.can_install = False  # the browser's offer can be used once
        model.effects.append(Ask("install"))
    else:
        model.dialog = "install"


@on("list-more")
def _list_more(model: Model, _argument: str, _value: str) -> None:
    model.pages_listed += 1


@on("export")
def _export(model: Model, way: str, _value: str) -> None:
    """Some apps' own browsers cannot download, so the text can also be copied or sent."""
    name, text = f"trinketry-{model.device.today()}", archive.export(model.library)
    if way == "copy":
        model.effects.append(Copy(text, reply="copied library"))
    elif way == "send":
        model.effects.append(Share(text, file=f"{name}.txt"))  # browsers refuse to share a .json
    else:
        model.effects.append(Download(f"{name}.json", text))


@on("choose-file")
def _choose_file(model: Model, _argument: str, _value: str) -> None:
    model.effects.append(Ask("choose file"))


@on("import-refused")
def _import_refused(model: Model, cause: str, _value: str) -> None:
    model.warn(archive.too_large_message() if cause == "size" else _("That file could not be read."))


@on("import")
def _import(model: Model, _argument: str, latin1: str) -> None:
    """The value is the file's bytes, one to a character."""
    import_bytes(model, latin1.encode("latin-1"))


@on("import-text")
def _import_text(model: Model, _argument: str, text: str) -> None:
    import_bytes(model, text.encode(errors="replace"))


def import_bytes(model: Model, data: bytes) -> None:
    try:
        started = archive.start_import(model.library, data)
    except archive.BadArchiveError as error:
        model.warn(str(error))
        return
    model.dialog = ""
    if model.importing:
        model.importing.waiting += started.waiting
        model.importing.results += started.results
    else:
        model.importing, model.notices = started, []
        model.effects.append(Ask("persist"))
        _import_more(model, "", "")


@on("import-more")
def _import_more(model: Model, _argument: str, _value: str) -> None:
    if (importing := model.importing) is None:
        return
    importing.take(model.library, GAMES_AT_A_TIME)
    is_watched = model.route.screen == "library"
    if is_watched:  # the last word on progress goes; a way back from a delete stays
        model.notices = [notice for notice in model.notices if notice.actions or notice.is_problem]
    if not importing.waiting:
        model.importing = None
        model.notices.append(_outcome(importing.counts + importing.results))
        return
    model.effects.append(Wait(0, "import-more"))
    if is_watched:
        done = importing.counts.total()
        hundreds = done - done % 100  # a screen reader hears each change
        model.tell(_("Importing: {done} of {total}.", done=hundreds, total=done + len(importing.waiting)))


def _outcome(counts: Counter[str]) -> Notice:
    sentences = {
        "added": ngettext("{n} game added.", "{n} games added.", counts["added"]),
        "updated": ngettext(
            "{n} game brought up to date.", "{n} games brought up to date.", counts["updated"]
        ),
        "known": ngettext("{n} game was here already.", "{n} games were here already.", counts["known"]),
        "damaged": ngettext(
            "{n} damaged game was left out.", "{n} damaged games were left out.", counts["damaged"]
        ),
        "newer": ngettext(
            "{n} game needs a newer version.", "{n} games need a newer version.", counts["newer"]
        ),
        "branched": ngettext(
            "{n} game was left out, as it has branched {limit} ways here already.",
            "{n} games were left out, as they have branched {limit} ways here already.",
            counts["branched"],
            limit=MAX_BRANCHES,
        ),
        "unstored": ngettext(
            "{n} game was left out, as this browser’s storage is full.",
            "{n} games were left out, as this browser’s storage is full.",
            counts["unstored"],
        ),
        "unplaced": ngettext(
            "{n} game was left out, as the library is full.",
            "{n} games were left out, as the library is full.",
            counts["unplaced"],
        ),
        "result added": ngettext(
            "{n} daily result added.", "{n} daily results added.", counts["result added"]
        ),
        "result known": ngettext(
            "{n} daily result was here already.",
            "{n} daily results were here already.",
            counts["result known"],
        ),
        "result unread": ngettext(
            "{n} daily result could not be read.",
            "{n} daily results could not be read.",
            counts["result unread"],
        ),
    }
    text = " ".join(sentence for kind, sentence in sentences.items() if counts[kind])
    is_problem = bool(
        counts.keys() & {"damaged", "newer", "branched", "unstored", "unplaced", "result unread"}
    )
    return Notice(text or _("That library has no games in it."), is_problem=is_problem)
