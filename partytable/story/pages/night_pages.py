"""An evening, one of its matches, and its closing ceremony."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from partytable.catalog import GAMES
from partytable.core.players import evening_of
from partytable.i18n import translate
from partytable.play.commands import Go
from partytable.play.effects import Effect
from partytable.play.navigation import Errand, ToFile
from partytable.play.offers import Offer, keyed
from partytable.record_messages import error_message
from partytable.scene.colours import HOME
from partytable.scene.stages import Poster
from partytable.scene.view import View
from partytable.sound.messages import Cue
from partytable.store.record import RecordError
from partytable.story import words
from partytable.story.chronicle import Chronicle
from partytable.story.night import Night
from partytable.story.pages import scenes
from partytable.story.pages.page import Delete, Enter, Source, StoryPage, Turn, picture_offer
from partytable.story.pages.quote_pages import QuoteList
from partytable.story.pages.skipped import skipped_line, skipped_offers
from partytable.story.people import Played
from partytable.story.stages.ceremony_stages import Champion, Prizes
from partytable.story.stages.list_stages import Overview, Row
from partytable.wording.moves import Line


def _replay(source: Source, played: Played) -> View:
    game = GAMES[played.summary.game]
    plain = View(game.palette, game.title, stage=Poster(game.emblem, words.outcome(played)))
    try:
        match = source.read(played.path)
    except RecordError as error:
        return replace(plain, line=Line(error_message(played.path, error)))
    same_seats = sorted(match.table.scores) == [result.seat for result in played.summary.results]
    return scenes.match_view(played, match) if same_seats else plain


class MatchPage(StoryPage):
    path: Path

    def evening_in(self, chronicle: Chronicle) -> date:
        return evening_of(chronicle.matches[self.path].summary.started)

    def stands(self, chronicle: Chronicle) -> bool:
        return self.path in chronicle.matches

    def view(self, source: Source) -> View:
        return _replay(source, source.chronicle.matches[self.path])

    def picture(self, source: Source) -> View:
        return self.view(source)

    def offers(self, source: Source) -> list[Offer]:
        played = source.chronicle.matches[self.path]
        label = translate("Story", "&Open") if played.summary.finished else translate("Story", "Play &on")
        delete = keyed(translate("Story", "&Delete the match"), Delete(played))
        return [keyed(label, Go(ToFile(self.path))), picture_offer(), delete]


class NightPage(StoryPage):
    """Without a day it is tonight, or the latest evening if nothing has been played tonight."""

    day: date | None = None

    @property
    def is_tonight(self) -> bool:
        return self.day is None

    def night(self, chronicle: Chronicle) -> Night:
        nights, tonight = chronicle.nights, words.tonight()
        day = self.day or max((day for day in nights if day <= tonight), default=tonight)
        return nights.get(day) or Night(day, ())

    def evening_in(self, chronicle: Chronicle) -> date:
        return self.night(chronicle).day

    def stands(self, chronicle: Chronicle) -> bool:
        return self.is_tonight or bool(self.night(chronicle).matches)

    def picture(self, source: Source) -> View | None:
        night = self.night(source.chronicle)
        return scenes.keepsake_view(night, source) if night.standings else None

    def view(self, source: Source) -> View:
        night, title = self.night(source.chronicle), translate("Story", "An earlier evening")
        plain = View(
            HOME,
            translate("Story", "Tonight") if night.day == words.tonight() else title,
            words.long_date(night.day),
        )
        if not night.matches:
            promise = translate("Story", "Play a match, and the story of the evening starts here.")
            return replace(
                plain, stage=Poster("trophy", translate("Story", "The cup is waiting"), (promise,))
            )
        rows = tuple(self._row(key, match) for key, match in self.part(night.matches))
        headings = translate("Story", "Standings"), words.matches(len(night.matches))
        no_ranks = translate("Story", "A match counts here once it is finished.")
        stage = Overview(headings, scenes.ranks(night), rows, no_ranks)
        line = skipped_line(source.chronicle) or Line(words.placing_rule())
        return replace(plain, corner=self.position(night.matches), stage=stage, line=line)

    @staticmethod
    def _row(key: str, match: Played) -> Row:
        game = GAMES[match.summary.game]
        return Row(key, game.emblem, words.outcome(match), f"{match.summary.started:%H:%M} · {game.title}")

    def offers(self, source: Source) -> list[Offer]:
        night = self.night(source.chronicle)
        offers = self.row_offers(night.matches, lambda match: MatchPage(match.path))
        if night.matches:
            offers.insert(
                0, Offer(translate("Story", "Closing ceremony"), Enter(Ceremony(night.day)), "main")
            )
        if night.standings:
            offers.append(picture_offer())
        offers.append(keyed(translate("Home", "&Quote book"), Enter(QuoteList(evening=night.day))))
        if self.is_tonight:
            offers.append(keyed(translate("Home", "&All time"), Go(Errand.ALL_TIME)))
        return offers + skipped_offers(source.chronicle)


class Ceremony(NightPage):
    def _programme(self, source: Source) -> list[View]:
        night = self.night(source.chronicle)
        return [self._opening(night), *scenes.highlight_views(night, source), *self._finale(source)]

    def _finale(self, source: Source) -> list[View]:
        """Nothing that shows the standings comes before the champion."""
        night = self.night(source.chronicle)
        return [scenes.champion_view(night), scenes.keepsake_view(night, source)] if night.standings else []

    @staticmethod
    def _opening(night: Night) -> View:
        people = {person for match in night.matches for person in match.everyone}
        rounds = sum(match.summary.rounds for match in night.matches)
        counts = (
            translate("Story", "%n player(s)", "", len(people)),
            words.matches(len(night.matches)),
            translate("Story", "%n round(s)", "", rounds),
        )
        lines = (words.long_date(night.day), " · ".join(counts))
        unfinished = len(night.matches) - len(night.finished)
        note = translate("Story", "%n unfinished match(es) will not count for the cup.", "", unfinished)
        stage = Poster("trophy", translate("Story", "The story of the evening"), lines)
        return View(HOME, "", stage=stage, line=Line(note if unfinished else ""))

    def view(self, source: Source) -> View:
        if not self.night(source.chronicle).matches:
            return super().view(source)
        programme = self._programme(source)
        number = min(self.number, len(programme) - 1)
        scene = programme[number]
        title, corner = translate("Story", "Closing ceremony"), f"{number + 1} / {len(programme)}"
        return replace(scene, title=title, subtitle="", corner=corner)

    def arrival(self, source: Source) -> list[Effect]:
        stage = self.view(source).stage
        return [
            *[Cue.VICTORY] * isinstance(stage, Champion),
            *[Cue.POINT] * isinstance(stage, Prizes),
        ]

    def offers(self, source: Source) -> list[Offer]:
        last = len(self._programme(source)) - 1
        number = min(self.number, last)
        onward = Offer(
            translate("Story", "Next"),
            Turn(self.but(number=number + 1)),
            "main",
            number < last,
        )
        back = Offer(
            translate("Story", "Previous"), Turn(self.but(number=number - 1)), "previous", number > 0
        )
        offers = [
            onward,
            onward.but(label="", role="next"),
            *[back, back.but(label="", role="undo")] * bool(last),
        ]
        if finale := len(self._finale(source)):
            skip = Offer(
                translate("Story", "To the champion"), Turn(self.but(number=last + 1 - finale)), "confirm"
            )
            offers.append(skip if number <= last - finale else picture_offer())
        return [
            *offers,
            keyed(
                translate("Story", "&Star some quotes"),
                Enter(QuoteList(evening=self.night(source.chronicle).day)),
            ),
        ]
