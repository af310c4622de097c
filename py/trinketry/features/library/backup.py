"""Export and import."""

from trinketry import plain_json
from trinketry.app.context import App
from trinketry.app.effects import Copy, Download, Share, Wait
from trinketry.app.model import Action, Notice
from trinketry.app.screens import Screen
from trinketry.engine.boxes import FORMAT as BOX_FORMAT
from trinketry.engine.boxes import json_error
from trinketry.features.boxes import handlers as boxes
from trinketry.features.library.messages import LibraryCommand
from trinketry.features.library.state import LibraryWork
from trinketry.features.people.messages import OwnLibrary
from trinketry.features.play import play
from trinketry.i18n import N_, _
from trinketry.storage import backup
from trinketry.storage.backup import EXPORTED, Fate
from trinketry.storage.branches import MAX_BRANCHES
from trinketry.storage.kinds import people

CAUSES_NAMED = 3
SUCCESSES = (Fate.ADDED, Fate.UPDATED, Fate.KNOWN)

FATES = {
    Fate.ADDED: N_("Added: {things}."),
    Fate.UPDATED: N_("Brought up to date: {things}."),
    Fate.KNOWN: N_("Here already: {things}."),
    Fate.HELD: N_("Here only until this page closes, as this browser blocks saving: {things}."),
    Fate.STORAGE_FULL: N_("Left out, as this browser’s storage is full: {things}."),
    Fate.OVER_LIMIT: N_("Left out, as this device has as many as it can hold: {things}."),
    Fate.TOO_MANY_BRANCHES: N_("Left out, as a game can branch only {limit} ways here: {things}."),
    Fate.OCCUPIED: N_("Left out, so as not to replace what this version cannot read: {things}."),
    Fate.NEWER: N_("Left out, as a newer version is needed: {things}."),
    Fate.DAMAGED: N_("Left out as damaged: {things}."),
}


def export(app: App, way: LibraryCommand) -> None:
    """Download, copy or send the library. Some apps' own browsers cannot download."""
    name, text = f"trinketry-{app.clock.today()}", backup.export(app.library)
    if way is LibraryCommand.COPY:
        app.effects.append(Copy(text, (LibraryCommand.COPIED,)))
    elif way is LibraryCommand.SEND:
        app.effects.append(Share(text, file=f"{name}.txt"))  # browsers refuse to share a .json
    else:
        app.effects.append(Download(f"{name}.json", text))


def refuse_large_file(app: App) -> None:
    limit = backup.MAX_BYTES // 10**6
    app.model.warn(_("That file is too large to be a library. The limit is {limit} MB.", limit=limit))


def import_json(app: App, data: bytes | str) -> None:
    """Import a library or a box, whichever the JSON says that it is."""
    if len(data) > backup.MAX_BYTES:
        refuse_large_file(app)
        return
    try:
        document, failure = plain_json.parse_pasted(data), None
    except plain_json.BadJson as error:
        document, failure = error.document if isinstance(error, plain_json.RepeatedKey) else None, error
    named = document.get("format") if isinstance(document, dict) else None
    is_box = named == BOX_FORMAT or (named != backup.FORMAT and app.model.route.screen is Screen.BOXES)
    if is_box and failure:
        boxes.refuse(app, json_error(failure))
    elif is_box:
        boxes.import_json(app, document)
    elif failure:
        app.model.warn(_("That cannot be imported: {cause}.", cause=failure))
    elif named == backup.FORMAT and document:
        _start(app, document)
    else:
        app.model.warn(_("That is not a Trinketry library. Use what Export, Copy or Send made."))


def _start(app: App, archive: dict[str, object]) -> None:
    importing = app.work[LibraryWork].importing or backup.Importer()
    try:
        importing.add(app.library.store, archive)
    except backup.BadBackupError as error:
        app.model.warn(str(error))
        return
    app.model.dialog = None
    if app.work[LibraryWork].importing is None:
        app.work[LibraryWork].importing, app.model.notices = importing, []
        app.library.add_missing_results()  # so that the first ending of a game here is among the merged
        play.request_persistence(app)
        import_more(app)


def import_more(app: App) -> None:
    if (importing := app.work[LibraryWork].importing) is None:
        return
    importing.take_some(app.library)
    if importing.waiting:
        app.effects.append(Wait(0, LibraryCommand.IMPORT_MORE))
    else:
        app.work[LibraryWork].importing = None
        app.model.notices.append(_report(importing))
        app.work[LibraryWork].old_seats = importing.seats
        _ask_if_own(app, importing.owner)


def _ask_if_own(app: App, owner: str) -> None:
    """Ask whether an imported library is the player's own. Until then, its owner is another person here."""
    known = people.load(app.library.store)
    if app.work[LibraryWork].old_seats:
        text = _("Is this your own library? Until you say so, you only watch its online games.")
        app.model.tell(text, Action(_("It is mine"), OwnLibrary(owner)))
    elif owner in known.entries and known.meant_by(owner) != known.owner:
        text = _("Is this your own library? Until you say so, its games and stars are another person’s.")
        app.model.tell(text, Action(_("It is mine"), OwnLibrary(owner)))


def _report(importing: backup.Importer) -> Notice:
    """Say what became of everything in the file, and where the first damaged entries are."""
    sentences = []
    for fate, sentence in FATES.items():
        kinds = (kind for kind in reversed(EXPORTED) if not (kind.is_single and fate in SUCCESSES))
        counts = ((EXPORTED[kind], importing.fates[fate, kind]) for kind in kinds)
        if things := ", ".join(how.counted(count) for how, count in counts if count):
            sentences.append(_(sentence, things=things, limit=MAX_BRANCHES))
    for entry, cause in [pair for pair in importing.damaged if not pair[0].kind.is_single][:CAUSES_NAMED]:
        text = _("Number {place} of the file’s {things}: {cause}.")
        said = cause or _("a part of it is missing or wrong")
        sentences.append(text.format(place=entry.place, things=_(entry.kind.label), cause=said))
    is_problem = any(fate not in SUCCESSES for fate, _kind in importing.fates)
    return Notice(" ".join(sentences) or _("That library has no games in it."), is_problem=is_problem)
