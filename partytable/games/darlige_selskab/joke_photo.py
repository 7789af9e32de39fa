"""Photos of the round that has just been won: its answer, and a point card that came late."""

from partytable.games.darlige_selskab import camera, result, typed_cards
from partytable.games.darlige_selskab.camera import Read, is_photographer
from partytable.games.darlige_selskab.contest import Contest
from partytable.games.darlige_selskab.held import Held
from partytable.games.darlige_selskab.moves import Round
from partytable.games.darlige_selskab.screening import stops
from partytable.games.darlige_selskab.sentences import with_answers
from partytable.games.darlige_selskab.state import State, cards_language, last_round
from partytable.play import photos
from partytable.play.commands import Command, Done, Who
from partytable.play.offers import Offer
from partytable.play.state import Env, Outcome


def on_their_way(contest: Contest, state: State, who: Who, env: Env) -> list[Offer]:
    """Silent offers, for whoever may have opened the camera before the table moved on."""
    number, played, offers = state.table.rounds, last_round(state), []
    if (
        state.table.phase == "playing"
        and not contest.held.card_id
        and is_photographer(who.seat, state.table.turn, env)
    ):
        offers.append(camera.card_offer(number + 1))
    if (
        state.last_play
        and played
        and not played.card
        and is_photographer(who.seat, state.last_play.before.turn, env)
    ):
        offers.append(camera.card_offer(number))
    if result.is_teller(state, who.seat, env):
        offers.append(camera.answer_offer(number, "silent"))
    return offers


def _with_card(state: State, played: Round, read: Read, env: Env) -> Round:
    """The box learns it. Its bonus was for the judge to mark, since it would change the score."""
    found = read.sure_card
    if played.card or not found or stops(found.card, env):
        return played
    typed_cards.remember(Held(card=found.card, bonus=found.card.bonus or played.bonus), env)
    told = played.but(card=found.card, language=found.language)
    if not played.sentence:
        return told
    return with_answers(told, played.sentence.split("/"), cards_language(env), state.table)


def _answer_read(
    contest: Contest, state: State, who: Who, played: Round, read: Read, env: Env
) -> Outcome[State]:
    was_held_back = photos.is_held_back(played.photo, env)
    camera.note(played.photo, read, env)
    if read.is_clean:
        photos.let_through(read.photo, env)
    told = played.but(photo=read.photo)
    if read.card and read.card.is_known:  # beside an answer it is small, and no judge checks it
        told = _with_card(state, told, read, env)
    is_whole = (
        told.card and len(read.answers) == told.card.answers and all(one.is_sure for one in read.answers)
    )
    if is_whole and not told.sentence:
        told = with_answers(
            told, [answer.card.text for answer in read.answers], cards_language(env), state.table
        )
    is_passed = was_held_back and read.is_clean and not played.sentence
    if told.sentence != played.sentence or is_passed:
        return result.tell(contest, state, who, told, env)
    return result.keeping(state.then(), told)


def handle(contest: Contest, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
    if not (played := last_round(state)):
        return None
    number = state.table.rounds
    match command:
        case camera.ShowAnswer(text=photo) if env.album.has(photo):
            typed = None if played.photo else played.sentence
            return result.tell(contest, state, who, played.but(photo=photo, sentence=typed), env)
        case camera.ShowCard(text=photo) if env.album.has(photo):
            return state.then(
                *photos.tidying(frozenset([photo]), frozenset(), env), camera.card_reading(photo, number, env)
            )
        case photos.LetThrough(played.photo):
            return result.tell(contest, state, who, played, env)
        case Done(camera.ReadCard() as job, Read() as read) if job.round == number and not state.undone:
            return result.keeping(state.then(), _with_card(state, played, read, env))
        case Done(camera.ReadAnswer() as job, Read() as read) if job == camera.answer_reading(state, env):
            return _answer_read(contest, state, who, played, read, env)
    return None
