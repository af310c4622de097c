"""What the daily deal remembers in one tab."""


class Calendar:
    month = 0  # the month in view, as `month_of` counts them


class Pars:
    def __init__(self) -> None:
        self.sought: dict[str, str] = {}  # for each game that the expert is playing, its result's name
