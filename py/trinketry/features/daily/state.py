"""What the daily deal remembers in one tab."""


class Calendar:
    month = 0  # the one in view; see `ShowMonth`


class Pars:
    def __init__(self) -> None:
        self.sought: dict[str, str] = {}  # for each game that the expert is playing, its result's name
