"""What the set-up's scene shows, and the offers behind it."""

from partytable.core.chairs import Seating
from partytable.core.habits import Habits, Pace
from partytable.core.looks import EMBLEMS, Look
from partytable.core.moves import MAX_SEATS
from partytable.core.people import Person, labels
from partytable.i18n import translate
from partytable.play.commands import TV, Command, Go, Tell, Who
from partytable.play.flow import Open
from partytable.play.navigation import Errand
from partytable.play.offers import Offer, Role, spot
from partytable.play.rearranging import Leave, Pair, Rearrange, Sit
from partytable.play.seat_menu import chair_spot
from partytable.play.settings import Choose, Setting
from partytable.play.state import Env
from partytable.scene.keys import STEPPER_KEYS
from partytable.setup.chair import Dressing
from partytable.setup.commands import DrawLots, Mark, ShowBench
from partytable.setup.lineup import Lineup
from partytable.setup.scene import BENCH_PLACES, FREE_CHAIR, Option, SetupStage, Sitter

BENCH = "bench"
FEWEST_TIMED_ROUNDS = 3


class Drag(Rearrange):
    people: tuple[Person, ...]
    place: int

    def made(self, seating: Seating) -> Seating:
        return seating.sitting(self.people).moved(self.people[0].id, self.place)


def _bench(lineup: Lineup) -> list[tuple[Sitter, Command]]:
    absent = lineup.absent()
    start = lineup.bench_from if lineup.bench_from < len(absent) else 0
    count = BENCH_PLACES - (len(absent) > BENCH_PLACES)
    unknown, called = Look(0, EMBLEMS[0]), labels(lineup.players.people)
    bench: list[tuple[Sitter, Command]] = [
        (Sitter(f"{BENCH} {person.id}", called[person.id], person.look or unknown), Sit((person,)))
        for person in absent[start : start + count]
    ]
    others = Sitter("others", translate("Setup", "Others…")), ShowBench(start + count)
    return [*bench, others] if count < BENCH_PLACES else bench


def _settings(lineup: Lineup) -> list[Setting]:
    return [setting for setting in lineup.settings() if setting.at_setup]


def _buttons(lineup: Lineup, env: Env) -> list[Offer]:
    game, has_a_first = lineup.game, any(setting.name == "first" for setting in lineup.settings())
    may_draw = len(lineup.chairs) > 1 and has_a_first
    buttons = [
        Offer(translate("Setup", "Who starts? Draw lots"), DrawLots(), enabled=may_draw, spot="lots"),
        Offer(translate("Setup", "Make pairs"), Pair(), enabled=lineup.needs_teams(), spot="pairs"),
        *(
            Offer(game.equipment(env) or dialog.label, Go(Errand.CARDS), spot="cards")
            for dialog in game.dialogs()[:1]
        ),
    ]
    return [button.but(role="option") for button in buttons if button.enabled]


def _duration(lineup: Lineup, env: Env) -> str:
    if lineup.obstacle():
        return ""
    game, pace = lineup.game, env.documents.load(Habits).paces.get(lineup.game.id, Pace())
    is_own = pace.rounds >= FEWEST_TIMED_ROUNDS
    seconds = game.usual_rounds(len(lineup.chairs), lineup.options()) * (
        pace.seconds / pace.rounds if is_own else game.round_seconds
    )
    text = (
        translate("Setup", "About {minutes} min at your pace")
        if is_own
        else translate("Setup", "About {minutes} minutes")
    )
    return text.format(minutes=max(5, 5 * round(seconds / 300)))


def offers(lineup: Lineup, env: Env) -> list[Offer]:
    """The arrow keys mark an option, a button or a chair, and change or open it."""
    steppers = [
        spot(setting.name + arrow, Choose(setting.name, lineup.stepped(setting, by)), is_quick=True)
        for setting in _settings(lineup)
        for arrow, by in zip(STEPPER_KEYS, (-1, 1), strict=True)
    ]
    buttons, players = _buttons(lineup, env), translate("Setup", "Players")
    chairs = [
        Offer(
            one.name,
            Open(Dressing(one.ids[0])),
            "option",
            spot=chair_spot(one.number),
            group=players,
            seat=one.number,
        )
        for one in lineup.chairs
    ]
    stops = ["", *(setting.name for setting in _settings(lineup)), *(one.spot for one in (*buttons, *chairs))]
    at = stops.index(lineup.marked) if lineup.marked in stops else 0
    by_spot = {offer.spot: offer.command for offer in (*steppers, *buttons, *chairs)}
    left, right = (by_spot.get(lineup.marked + arrow) or by_spot.get(lineup.marked) for arrow in STEPPER_KEYS)
    arrows: dict[Role, Command | None] = {
        "up": Mark(stops[at - 1]),
        "down": Mark(stops[(at + 1) % len(stops)]),
        "previous": left,
        "next": right,
        "undo": Leave(lineup.chairs[-1].ids) if lineup.chairs else None,
    }
    return [
        *(offer for one in _settings(lineup) for offer in one.offers(lineup.value(one), lineup.names(one))),
        *(*buttons, *chairs, *steppers),
        *(Offer("", command, role) for role, command in arrows.items() if command),
        *(spot(sitter.key, command) for sitter, command in _bench(lineup)),
        spot(FREE_CHAIR, Tell(translate("Setup", "Type a name below, or tap one that is here."))),
    ]


def dropped(lineup: Lineup, key: str, target: str) -> Rearrange | None:
    """Onto a chair it takes that place, and a chair that is dragged to the bench is left."""
    chairs = {chair_spot(chair.number): chair.people for chair in lineup.chairs}
    people = (chairs | {f"{BENCH} {person.id}": (person,) for person in lineup.absent()}).get(key)
    if people and target.startswith(BENCH):
        return Leave(tuple(person.id for person in people))
    if people and (target.startswith("chair") or key not in chairs):
        return Drag(people, [*chairs, target].index(target))
    return None


def stage(lineup: Lineup, who: Who, env: Env) -> SetupStage:
    fits = len(lineup.chairs) <= MAX_SEATS
    options = (Option(s.name, s.label, s.worded(lineup.value(s), lineup.names(s))) for s in _settings(lineup))
    return SetupStage(
        lineup.game.emblem,
        translate("Setup", "Who is playing?"),
        _duration(lineup, env),
        tuple(Sitter(chair_spot(one.number), one.name, one.look, one.number * fits) for one in lineup.chairs),
        len(lineup.chairs) < MAX_SEATS,
        tuple(sitter for sitter, _ in _bench(lineup)),
        (*options, *(Option(button.spot, button.label) for button in _buttons(lineup, env))),
        lineup.marked,
        tuple(lineup.advice()),
        env.invitation if who == TV or not env.has_tv else None,
    )
