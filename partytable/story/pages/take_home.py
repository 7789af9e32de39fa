"""What a phone can take home from tonight: its owner's picture, any quote's, and the matches for BG Stats."""

from partytable.catalog import GAMES
from partytable.i18n import translate
from partytable.play.ask import Ask
from partytable.play.commands import Command
from partytable.play.offers import Offer, back
from partytable.scene.picture import Picture
from partytable.story import words
from partytable.story.bg_stats import handing_over
from partytable.story.pages import scenes
from partytable.story.recap import Recap
from partytable.story.stages.keepsake import Keepsake

ON_A_BUTTON = 60  # letters


class Want(Command):
    quote: str  # none for the picture of the evening


def _own(recap: Recap, person: str) -> Picture:
    honour = recap.honour_of(person)
    keepsake = scenes.keepsake(recap, [honour] if honour else [])
    told = (f"{prize.holders}: {prize.title}. {prize.reason}." for prize in keepsake.prizes)
    return Picture(f"Partytable {recap.night.day}", " ".join(told) or keepsake.day, keepsake)


def pad(recap: Recap, person: str, name: str, wanted: str) -> Ask:
    night, group = recap.night, translate("Story", "A quote as a picture")
    offers = [
        Offer(words.quoted(quote, ON_A_BUTTON), Want(quote.id), note=quote.by, group=group)
        for quote in recap.jokes
    ]
    for number, quote in enumerate(reversed(recap.jokes), 1):
        if quote.id == wanted:
            card = scenes.quote_card(recap, quote, letters=scenes.LONGEST_SHOWN)
            stage = Keepsake(words.long_date(night.day), joke=card)
            picture = Picture(f"Partytable {night.day} {number}", words.quoted(quote, ON_A_BUTTON), stage)
            return Ask(
                translate("Story", "Said tonight"),
                offers=[*offers, back(Want(""))],
                picture=picture,
                is_asking=True,
            )
    offers += [
        Offer(
            f"{match.summary.started:%H:%M} · {GAMES[match.summary.game].title}",
            handing_over(match),
            group="BG Stats",
        )
        for match in night.finished
    ]
    title = translate("Story", "Thanks for tonight, {name}").format(name=name)
    return Ask(title, offers=offers, picture=_own(recap, person), is_asking=True)
