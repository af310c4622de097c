"""Export and import."""

from collections import Counter

from trinketry import plain_json
from trinketry.app.effects import Copy, Download, Service, Share, Wait
from trinketry.app.handlers import play
from trinketry.app.handlers.context import App
from trinketry.app.messages import Import, LibraryCommand
from trinketry.app.model import Notice
from trinketry.app.screens import Screen
from trinketry.i18n import _, ngettext
from trinketry.storage import backup
from trinketry.storage.branches import MAX_BRANCHES

GAMES_AT_A_TIME = 10  # of an import, between which the page is redrawn and answers clicks


def handle(app: App, message: Import | LibraryCommand) -> None:
    match message:
        case Import(data):
            start_import(app, data)
        case LibraryCommand.DOWNLOAD | LibraryCommand.COPY | LibraryCommand.SEND:
            export(app, message)
        case LibraryCommand.COPIED:
            app.model.tell(_("Copied. Keep it in a note, or paste it into My games in another browser."))
        case LibraryCommand.CHOOSE_FILE:
            app.effects.append(Service.CHOOSE_FILE)
        case LibraryCommand.FILE_TOO_LARGE:
            app.model.warn(backup.too_large_message())
        case LibraryCommand.FILE_UNREADABLE:
            app.model.warn(_("That file could not be read."))
        case LibraryCommand.IMPORT_MORE:
            import_more(app)


def export(app: App, way: LibraryCommand) -> None:
    """Some apps' own browsers cannot download, so the text can also be copied or sent."""
    name, text = f"trinketry-{app.clock.today()}", backup.export(app.library)
    if way is LibraryCommand.COPY:
        app.effects.append(Copy(text, (LibraryCommand.COPIED,)))
    elif way is LibraryCommand.SEND:
        app.effects.append(Share(text, file=f"{name}.txt"))  # browsers refuse to share a .json
    else:
        app.effects.append(Download(f"{name}.json", text))


def start_import(app: App, data: bytes) -> None:
    if len(data) <= backup.MAX_BYTES and _took_box(app, data):
        return
    try:
        started = backup.start_import(app.library, data)
    except backup.BadBackupError as error:
        app.model.warn(str(error))
        return
    app.model.dialog = None
    if app.importing:
        app.importing.waiting += started.waiting
        app.importing.results += started.results
        app.importing.new_results |= started.new_results
    else:
        app.importing, app.model.notices = started, []
        play.keep_storage(app)
        import_more(app)


def _took_box(app: App, data: bytes) -> bool:
    """Hand the data to My boxes if its format says that it is a box, or it was given there and has none."""
    from trinketry.app.handlers import boxes

    failure = None
    try:
        document = plain_json.parse_pasted(data)
    except plain_json.BadJson as error:
        document, failure = error.document if isinstance(error, plain_json.RepeatedKey) else None, error
    named = document.get("format") if isinstance(document, dict) else None
    if named != "trinketry-box" and (named == backup.FORMAT or app.model.route.screen is not Screen.BOXES):
        return False
    if failure:
        boxes.refuse_json(app, failure)
    else:
        boxes.import_json(app, document)
    return True


def import_more(app: App) -> None:
    if (importing := app.importing) is None:
        return
    importing.take(app.library, GAMES_AT_A_TIME)
    if importing.waiting:
        app.effects.append(Wait(0, LibraryCommand.IMPORT_MORE))
    else:
        app.importing = None
        app.model.notices.append(_outcome(importing.fates(app.library)))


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
        "record added": ngettext(
            "{n} result added to My record.", "{n} results added to My record.", counts["record added"]
        ),
        "puzzle added": ngettext(
            "{n} puzzle brought up to date.", "{n} puzzles brought up to date.", counts["puzzle added"]
        ),
        "record unread": ngettext(
            "{n} result or puzzle could not be read.",
            "{n} results or puzzles could not be read.",
            counts["record unread"],
        ),
        "box added": ngettext("{n} box added.", "{n} boxes added.", counts["box added"]),
        "box known": ngettext(
            "{n} box was here already.", "{n} boxes were here already.", counts["box known"]
        ),
        "box unread": ngettext("{n} box was left out.", "{n} boxes were left out.", counts["box unread"]),
    }
    text = " ".join(sentence for kind, sentence in sentences.items() if counts[kind])
    left_out = {"damaged", "newer", "branched", "unstored", "unplaced"}
    is_problem = any(kind in left_out or kind.endswith("unread") for kind in counts)
    return Notice(text or _("That library has no games in it."), is_problem=is_problem)
