"""Looking after the library: delete with a way back, export and import."""

from collections import Counter

from trinketry.app import archive
from trinketry.app.effects import Ask, Download, Wait
from trinketry.app.library import GAME_PREFIX, Library
from trinketry.app.messages import on
from trinketry.app.model import Action, Model, Notice
from trinketry.app.save import Save, UnreadableSaveError
from trinketry.app.store import StoreError, read_object, write_object
from trinketry.i18n import _, ngettext

GAMES_AT_A_TIME = 10  # of an import, between which the page is redrawn and answers clicks


@on("delete")
def _delete(model: Model, key: str, _value: str) -> None:
    library = model.library
    unsaved = library.unsaved.get(key)
    text = write_object(unsaved.to_json()) if unsaved else library.store.get(GAME_PREFIX + key)
    if text is None:
        return
    if not any(action.message == "restore" for notice in model.notices for action in notice.actions):
        model.bin = {}
    model.bin[key] = text
    library.remove(key)
    if model.table and model.table.save.key == key:
        model.table = None
    deleted = ngettext("{n} game deleted.", "{n} games deleted.", len(model.bin))
    model.notices = [Notice(deleted, (Action(_("Undo"), "restore"),))]


@on("restore")
def _restore(model: Model, _argument: str, _value: str) -> None:
    library, model.notices = model.library, []
    for key, text in list(model.bin.items()):
        try:
            if library.store.get(GAME_PREFIX + key) is None:
                _put_back(library, key, text)
            del model.bin[key]
        except StoreError:
            model.warn(_("There is no room to put that game back."), Action(_("Try again"), "restore"))


def _put_back(library: Library, key: str, text: str) -> None:
    """Word for word if it fits. If not, a readable game can at least last until the page closes."""
    try:
        library.store.strict.set(GAME_PREFIX + key, text)
    except StoreError as refusal:
        try:
            library.put(Save.from_json(key, read_object(text)))
        except UnreadableSaveError:
            raise refusal from None
    library.refresh(key)


@on("list-more")
def _list_more(model: Model, _argument: str, _value: str) -> None:
    model.pages_listed += 1


@on("export")
def _export(model: Model, _argument: str, _value: str) -> None:
    model.effects.append(Download(f"trinketry-{model.device.today()}.json", archive.export(model.library)))


@on("choose-file")
def _choose_file(model: Model, _argument: str, _value: str) -> None:
    model.effects.append(Ask("choose file"))


@on("import-refused")
def _import_refused(model: Model, cause: str, _value: str) -> None:
    model.warn(archive.too_large_message() if cause == "size" else _("That file could not be read."))


@on("import")
def _import(model: Model, _argument: str, latin1: str) -> None:
    """The value is the file's bytes, one to a character."""
    try:
        started = archive.start_import(model.library, latin1.encode("latin-1"))
    except archive.BadArchiveError as error:
        model.warn(str(error))
        return
    if model.importing:
        model.importing.waiting += started.waiting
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
        model.notices.append(_outcome(importing.counts))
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
        "unplaced": ngettext(
            "{n} game was left out, as the library is full.",
            "{n} games were left out, as the library is full.",
            counts["unplaced"],
        ),
    }
    text = " ".join(sentence for kind, sentence in sentences.items() if counts[kind])
    is_problem = bool(counts.keys() & {"damaged", "newer", "unplaced"})
    return Notice(text or _("That library has no games in it."), is_problem=is_problem)
