"""The photo of the point card that is on the table: who takes it, how far it has come, and what it says."""

from partytable.cards.card import Card
from partytable.cards.photos.wording import photo_trouble
from partytable.games.darlige_selskab import camera, typed_cards
from partytable.games.darlige_selskab.camera import Read, ReadCard
from partytable.games.darlige_selskab.contest import Contest
from partytable.games.darlige_selskab.screening import stops
from partytable.games.darlige_selskab.state import State, deals, last_round
from partytable.i18n import translate
from partytable.play import photos
from partytable.play.offers import Offer, Role
from partytable.play.state import Env


def reading(photo: str, state: State, env: Env) -> ReadCard:
    return camera.card_reading(photo, state.table.rounds + 1, env)


def read(photo: str, state: State, env: Env) -> Read | None:
    return env.result(reading(photo, state, env)) if photo else None


def progress(photo: str, state: State, env: Env) -> str:
    """Why it has not become a card."""
    if not (done := read(photo, state, env)):
        return translate("Selskab", "Reading the card…")
    if photos.is_held_back(photo, env):
        return photos.held_back()
    if done.card and stops(done.card.card, env):
        return ""
    if done.trouble:
        return photo_trouble(done.trouble)
    return translate("Selskab", "Unsure of the text. Mend it, or just play on.")


def _guess(photo: str, state: State, env: Env) -> Card | None:
    done = None if photos.is_held_back(photo, env) else read(photo, state, env)
    return done.card.card if done and done.card and not stops(done.card.card, env) else None


def mending_offers(contest: Contest, state: State, env: Env) -> list[Offer]:
    if contest.held.card_id or not contest.shows_a_card():
        return []
    card = contest.held.card or _guess(contest.photo, state, env)
    return [typed_cards.mending_offer(card.text if card else "", state.table.rounds + 1)]


def offers(contest: Contest, state: State, seat: int, env: Env) -> list[Offer]:
    if contest.held.card_id or not camera.is_photographer(seat, state.table.turn, env):
        return []
    role: Role = "minor" if contest.held.card else "choice" if contest.photo or deals(state) else "main"
    label = translate("Selskab", "Photograph the card")
    if contest.shows_a_card():
        label = translate("Selskab", "New photo")
    elif seat != state.table.turn:  # or the last round's winner would take it for their own
        label = translate("Selskab", "Photograph the judge's card")
    mending = [
        one.but(role="minor") if contest.held.card else one for one in mending_offers(contest, state, env)
    ]
    return [*mending, camera.card_offer(state.table.rounds + 1, role, label)]


def letting_through(contest: Contest, state: State, env: Env) -> list[Offer]:
    """For the photo that the room would see now, but for the family filter."""
    played = last_round(state)
    return photos.host_offers([played.photo if played and not contest.shows_a_card() else contest.photo], env)
