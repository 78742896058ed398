"""Letter frequencies by list, length and position, in JupyterLab."""

from wordgames.playing.letter_desk import ANY as ANY
from wordgames.playing.letter_desk import LetterDesk
from wordgames.playing.setups import Words
from wordgames.playing.widgets import Choice, LiveDesk


class Explorer(LiveDesk):
    desk: LetterDesk

    def __init__(self, words: Words, length: int | str | None) -> None:
        super().__init__(LetterDesk(words, length))
        self.list, self.length, self.place = (Choice(self, name) for name in self.desk.menus())

    def counts(self) -> list[tuple[str, int]]:
        """Letters by their occurrences, most first."""
        return self.desk.counts()

    def __repr__(self) -> str:
        return f"{self.desk.caption}: {', '.join(f'{c} {n:,}' for c, n in self.counts())}"
