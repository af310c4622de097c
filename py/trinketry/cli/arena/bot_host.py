"""The process in which someone's bot runs: `python bot_host.py MODULE:FUNCTION`.

It reads a view from each line of its input, and writes a line of JSON for the import and for each view.
It imports nothing of Trinketry's, so it starts quickly and holds no game that the bot could look into.
"""

import importlib
import json
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TextIO

Choose = Callable[[Any], object]

SECONDS_TO_FINISH = 2


def load(name: str) -> Choose | str:
    """Import the bot's function, or return the reason why that failed."""
    module_name, _, function = name.partition(":")
    try:
        module = importlib.import_module(module_name)
    except BaseException as error:
        if isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}."):
            hint = "; leave out the .py" if module_name.endswith(".py") else ""
            return f"there is no module {module_name} in {Path.cwd()} or among the installed ones{hint}"
        return f"importing it {failure(error)}"
    choose: Choose | None = getattr(module, function, None)
    if not callable(choose):
        return f"{getattr(module, '__file__', None) or module_name} has no function {function}"
    return choose


def answer(choose: Choose, view: object) -> dict[str, object]:
    started = time.process_time()
    try:
        move = choose(view)
    except BaseException as error:
        return {"fault": failure(error)}
    if not isinstance(move, str):
        return {"fault": f"returned {move!r:.60}, but a move is one of the texts in view['legal_moves']"}
    return {"move": move, "seconds": time.process_time() - started}


def failure(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return f"called exit({error.code!r:.60})"
    report = traceback.TracebackException.from_exception(error)
    machinery = (__file__, importlib.__file__, "<frozen importlib")
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(machinery)]
    return f"raised {type(error).__name__}:\n{''.join(report.format()).rstrip()}"


def read_until_closed(views: TextIO, lines: SimpleQueue[str]) -> None:
    """Queue each line and then an empty one, and end the process soon after.

    The bot's exit handlers get time to run, but a bot that is still busy must not outlive the arena.
    """
    for line in views:
        lines.put(line)
    lines.put("")
    time.sleep(SECONDS_TO_FINISH)
    os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C is no fault of the bot's.
    # The pipes move out of the bot's way: it reads nothing, and what it prints goes to standard error.
    views, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sys.path.insert(0, str(Path.cwd()))
    lines: SimpleQueue[str] = SimpleQueue()
    threading.Thread(target=read_until_closed, args=(views, lines), daemon=True).start()
    choose = load(sys.argv[1])
    print(json.dumps({"fault": choose} if isinstance(choose, str) else {}), file=replies, flush=True)
    if not isinstance(choose, str):
        for line in iter(lines.get, ""):
            print(json.dumps(answer(choose, json.loads(line))), file=replies, flush=True)


if __name__ == "__main__":
    main()
