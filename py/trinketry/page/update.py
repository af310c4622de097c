"""The one way in. Each message goes to its handler, and mypy checks that none is left out.

Handlers that the first screen does without are imported where they are used, to keep the start short.
"""

from typing import assert_never

from trinketry import i18n
from trinketry.app import playback
from trinketry.app.context import App
from trinketry.app.effects import Copy, Effect, ReadOut, Service
from trinketry.app.model import Dialog
from trinketry.app.screens import Screen
from trinketry.app.seat_keys import with_keys
from trinketry.app.table import Table
from trinketry.engine.coach.advice import Advice
from trinketry.engine.coach.jobs import Job, Request
from trinketry.features.online.messages import OnlineMessage
from trinketry.features.play import play
from trinketry.games.whatnot.score_pad.messages import MarkPad
from trinketry.i18n import _
from trinketry.page import listing, navigation
from trinketry.page import messages as m


def update(app: App, message: m.Message) -> list[Effect]:
    i18n.use(app.model.language)
    if isinstance(message, m.TableMessage):
        if app.model.table:
            _at_table(app, app.model.table, message)
    elif isinstance(message, m.StartMessage):
        _starting(app, message)
    elif isinstance(message, OnlineMessage):
        from trinketry.features.online import handlers as online

        online.handle(app, message)
    elif isinstance(message, m.BoxMessage):
        from trinketry.features.boxes import handlers as boxes

        boxes.handle(app, message)
    elif isinstance(message, MarkPad):
        from trinketry.games.whatnot.score_pad import handlers as pad

        pad.handle(app, message)
    elif isinstance(message, m.PersonMessage):
        from trinketry.features.people import handlers as persons

        persons.handle(app, message)
    elif isinstance(message, m.LibraryMessage):
        _in_library(app, message)
    else:
        _on_page(app, message)
    if app.is_ready and (app.courier or app.attended or app.library.online_saves()):
        from trinketry.features.online import relaying

        relaying.tend(app)
    if app.model.table:  # its seats may have changed
        app.model.table = with_keys(app, app.model.table)
    listing.refresh(app)
    _tend_studies(app)
    effects, app.effects = app.effects, []
    return effects


def _is_quiet(app: App) -> bool:
    """Whether the screen is one on which no bot, hint or review can be wanted."""
    screen, table = app.model.route.screen, app.model.table
    has_ended = screen is Screen.GAME and table is not None and table.save.is_finished and table.is_caught_up
    return has_ended or not screen.has_table


def _tend_studies(app: App) -> None:
    """Games are reviewed only in quiet, and a review gives up the processor the moment that ends."""
    app.has_stayed_quiet &= _is_quiet(app)
    if app.studying and not _is_quiet(app):
        app.studying, app.results_seen = None, -1
        app.effects.insert(0, Service.STOP_STUDYING)
    has_news = app.results_seen != app.library.results.changes
    if has_news and app.is_ready and _is_quiet(app) and not (app.studying or app.is_study_due):
        app.is_study_due = app.has_stayed_quiet = True
        app.effects.insert(0, Service.STUDY_LATER)


def _at_table(app: App, table: Table, message: m.TableMessage) -> None:
    from trinketry.features.learn import handlers as lessons
    from trinketry.features.review import handlers as review
    from trinketry.features.setup import seating
    from trinketry.features.sharing import handlers as sharing

    match message:
        case m.Sit() | m.TableCommand.RESEAT | m.TableCommand.REMATCH if table.save.online:
            from trinketry.features.online import handlers as online

            online.at_table(app, message)
        case m.Move(move) if table.attempt:
            from trinketry.features.puzzles import handlers as puzzles

            puzzles.try_move(app, table, table.attempt, move)
        case m.TableCommand.GIVE_UP:
            from trinketry.features.puzzles import handlers as puzzles

            puzzles.give_up(app, table)
        case m.ReviewSeat(seat):
            if app.model.review:
                app.model.review.seat = seat
        case m.Move(move):
            play.move(app, table, move)
        case m.Tick(cursor):
            play.tick(app, table, cursor)
        case m.Draft(move):
            app.model.table = table._replace(draft=move)
        case m.DraftOrders(orders):
            app.model.table = table._replace(orders_draft=orders)
        case m.LeaveOrders(seat, orders):
            play.leave_orders(app, table, seat, orders)
        case m.Sit(seat):
            seating.sit(app, table, seat)
        case m.PlayAs(key):
            seating.play_as(app, table, key)
        case m.Seek(moves):
            review.seek(app, table, moves)
        case m.SliderRested(seeks):
            review.slider_rested(app, seeks)
        case m.PlayOn(moves):
            play.play_on(app, table, moves)
        case m.SendLink(way, kind):
            sharing.send_link(app, table, way, kind)
        case m.TableCommand.UNDO | m.TableCommand.TAKE_BACK:
            play.undo(app, table, is_confirmed=message is m.TableCommand.TAKE_BACK)
        case m.TableCommand.HINT:
            play.ask_for_hint(app, table)
        case m.TableCommand.LOOK:
            play.look(app, table)
        case m.TableCommand.SKIP:
            app.show(playback.skip(table))
        case m.TableCommand.RECAP:
            play.recap(app, table)
        case m.TableCommand.REMATCH:
            seating.rematch(app, table)
        case m.TableCommand.RESEAT:
            seating.reseat(app, table)
        case m.TableCommand.REPEAT_LESSON:
            lessons.open_lesson(app, table.match.game.name, afresh=True)
        case _:
            assert_never(message)


def _starting(app: App, message: m.StartMessage) -> None:
    from trinketry.features.daily import handlers as daily
    from trinketry.features.setup import seating

    if isinstance(message, m.QuickGame):
        seating.quick_game(app, message.game)
    elif isinstance(message, m.PlayDaily):
        daily.open_deal(app, message.game)
    elif form := app.model.form:
        app.model.notices = []  # any was about the form as it stood
        match message:
            case m.SetPlayers(players):
                form.set_players(players)
            case m.SetName(seat, name):
                form.set_name(seat, name)
            case m.SeatPerson(name):
                form.seat_person(name)
            case m.SetKind(seat, kind):
                form.set_kind(seat, kind)
            case m.SetOption(name, choice):
                form.options[name] = choice
            case m.SetBox(key):
                form.box = key
            case m.FormCommand.START:
                seating.start(app, form)
            case _:
                assert_never(message)


def _in_library(app: App, message: m.LibraryMessage) -> None:
    from trinketry.features.library import handlers as library
    from trinketry.features.sharing import handlers as sharing

    model = app.model
    match message:
        case m.Stored(key):
            navigation.stored(app, key)
        case m.Sent(code):
            sharing.sent(app, code)
        case m.Delete(key):
            library.delete(app, key)
        case m.PutBack(name):
            library.put_back(app, [name])
        case m.Persistence(is_granted):
            model.is_storage_at_risk = not is_granted
        case m.LibraryCommand.LIST_MORE:
            model.pages_listed += 1
        case m.LibraryCommand.UNDO_DELETE:
            library.put_back(app, set(app.just_deleted))
        case m.LibraryCommand.FORGET_DELETED:
            library.forget_deleted(app)
        case m.LibraryCommand.CLEAR_OLD:
            library.clear_old(app)
        case m.LibraryCommand.COPIED:
            model.tell(_("Copied. Keep it in a note, or paste it into My games in another browser."))
        case m.LibraryCommand.CHOOSE_FILE:
            app.effects.append(Service.CHOOSE_FILE)
        case m.LibraryCommand.FILE_UNREADABLE:
            model.warn(_("That file could not be read."))
        case _:
            from trinketry.features.library import backup  # seldom needed, and it loads the boxes

            match message:
                case m.Import(data):
                    backup.import_json(app, data)
                case m.LibraryCommand.DOWNLOAD | m.LibraryCommand.COPY | m.LibraryCommand.SEND:
                    backup.export(app, message)
                case m.LibraryCommand.FILE_TOO_LARGE:
                    backup.refuse_large_file(app)
                case m.LibraryCommand.IMPORT_MORE:
                    backup.import_more(app)
                case _:
                    assert_never(message)


def _on_page(app: App, message: m.PageMessage) -> None:
    model = app.model
    match message:
        case m.Answered(request, answer):
            _answered(app, request, answer)
        case m.Address(text, is_from_outside):
            navigation.arrive(app, text, is_from_outside=is_from_outside)
        case m.Go(address):
            navigation.go(app, address)
        case m.Paste(text):
            navigation.paste(app, text)
        case m.Open(kind, subject):
            navigation.open_dialog(app, Dialog(kind, subject))
        case m.ChangeSetting(name, value):
            navigation.change_setting(app, name, value)
        case m.Read(topic):
            app.effects.append(ReadOut(topic))
        case m.CopyText(text):
            app.effects.append(Copy(text, (m.PageCommand.COPIED,)))
        case m.ShowMonth(month):
            model.month = month
        case m.PageCommand.STUDY:
            app.is_study_due = False
            if app.has_stayed_quiet and not (app.studying or app.importing):
                background.study_next(app)
        case m.PageCommand.COPIED:
            model.tell(_("Copied. Paste it into any chat."))
        case m.PageCommand.MOVED_ON:
            play.tell_moved_on(app)
        case m.PageCommand.READY:
            app.is_ready = True
        case m.PageCommand.CLOSE:
            navigation.close_dialog(app)
        case m.PageCommand.DISMISS:
            model.notices, app.just_deleted = [], []
        case m.PageCommand.UPDATE_READY:
            model.update_ready = True
        case m.PageCommand.UPDATE:
            app.effects.append(Service.UPDATE)
        case m.PageCommand.SEEK_UPDATE:
            navigation.seek_update(app)
        case m.PageCommand.INSTALLABLE:
            app.can_install = True
        case m.PageCommand.INSTALL:
            navigation.install(app)
        case _:
            assert_never(message)


def _answered(app: App, request: Request, answer: str) -> None:
    from trinketry.features.daily import par
    from trinketry.features.review import handlers as review

    table = app.model.table
    match request.job:
        case Job.MOVE:
            if table:
                play.bot_moved(app, table, request.code, answer)
        case Job.ADVICE:
            advice = Advice.from_json(answer)
            review.explained(app, request, advice)
            if table:
                play.hinted(app, table, request.code, advice)
        case Job.GRADE:
            review.graded(app, request.code, answer)
        case Job.PAR:
            par.moved(app, answer)
        case Job.STUDY:
            from trinketry.features.review import background

            background.studied(app, request, answer)
        case Job.SOLVE | Job.EXPLAIN:
            from trinketry.features.puzzles import handlers as puzzles

            puzzles.answered(app, request, answer)
        case _:
            assert_never(request.job)
