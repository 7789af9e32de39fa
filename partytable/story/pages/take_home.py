"""What a phone can take home from tonight: anyone's picture, any quote's, and the matches for BG Stats."""

from partytable.catalog import GAMES
from partytable.core.quotes import Quote
from partytable.i18n import translate
from partytable.play.ask import Ask
from partytable.play.commands import Command
from partytable.play.offers import Offer, back
from partytable.scene.picture import Picture
from partytable.story import wording
from partytable.story.bg_stats import handing_over
from partytable.story.pages import scenes
from partytable.story.recap import Recap
from partytable.story.stages.keepsake import Keepsake

ON_A_BUTTON = 60  # letters


class Want(Command):
    picture: str  # a quote's id or a person's; none for the owner's


def _of_a_person(recap: Recap, person: str) -> Picture:
    honour = recap.honour_of(person)
    keepsake = scenes.keepsake(recap, [honour] if honour else [])
    told = (f"{prize.holders}: {prize.title}. {prize.reason}." for prize in keepsake.prizes)
    return Picture(f"Partytable {recap.night.day}", " ".join(told) or keepsake.day, keepsake)


def _of_a_quote(recap: Recap, quote: Quote) -> Picture:
    day, number = recap.night.day, recap.jokes[::-1].index(quote) + 1
    stage = Keepsake(wording.long_date(day), joke=scenes.quote_card(quote, recap.photo(quote)))
    return Picture(f"Partytable {day} {number}", wording.quoted(quote, ON_A_BUTTON), stage)


def _other_pictures(recap: Recap, person: str) -> list[Offer]:
    """So whoever has no phone gets theirs too."""
    others, quotes = translate("Story", "Someone else's"), translate("Story", "A quote as a picture")
    teams = (honour.team for honour in recap.honours if honour != recap.honour_of(person))
    return [
        *(Offer(wording.team_name(team), Want(team[0].id), group=others) for team in teams),
        *(
            Offer(wording.quoted(one, ON_A_BUTTON), Want(one.id), note=one.by, group=quotes)
            for one in recap.jokes
        ),
    ]


def pad(recap: Recap, person: str, name: str, wanted: str) -> Ask:
    thanks, offers = translate("Story", "Thanks for tonight, {name}"), _other_pictures(recap, person)
    if quote := next((one for one in recap.jokes if one.id == wanted), None):
        title, picture = translate("Story", "Said tonight"), _of_a_quote(recap, quote)
        offers.append(back(Want("")))
    elif honour := recap.honour_of(wanted):
        title, picture = thanks.format(name=wording.team_name(honour.team)), _of_a_person(recap, wanted)
        offers.append(back(Want("")))
    else:
        title, picture = thanks.format(name=name), _of_a_person(recap, person)
        for match in recap.night.finished:
            label = f"{match.summary.started:%H:%M} · {GAMES[match.summary.game].title}"
            offers.append(Offer(label, handing_over(match), group="BG Stats"))
    return Ask(title, offers=offers, picture=picture, is_asking=True)
