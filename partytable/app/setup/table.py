"""What the set-up's scene shows, and the offers behind it. Their keys are names that no keyboard sends."""

from partytable.app.setup.chair import CHAIR
from partytable.app.setup.commands import AddSeat, Choose, DrawLots, Mark, Regroup, ShowBench
from partytable.app.setup.lineup import Lineup
from partytable.app.setup.scene import BENCH_PLACES, FREE_CHAIR, Option, SetupStage, Sitter
from partytable.core.habits import Habits, Pace
from partytable.core.looks import EMBLEMS, Look
from partytable.core.moves import MAX_SEATS
from partytable.core.players import name_key
from partytable.i18n import translate
from partytable.play.commands import Command, Go, Tell, opening
from partytable.play.game import Setting
from partytable.play.navigation import Errand
from partytable.play.offers import Offer
from partytable.play.state import Env
from partytable.scene.keys import STEPPER_KEYS, UNDO_KEY

BENCH = "bench"
FEWEST_TIMED_ROUNDS = 3


def _bench(lineup: Lineup) -> list[tuple[Sitter, Command]]:
    absent = lineup.absent()
    start = lineup.bench_from if lineup.bench_from < len(absent) else 0
    count = BENCH_PLACES - (len(absent) > BENCH_PLACES)
    unknown = Look(0, EMBLEMS[0])
    bench: list[tuple[Sitter, Command]] = [
        (Sitter(f"{BENCH} {at}", name, lineup.players.looks.get(name_key(name), unknown)), AddSeat(text=name))
        for at, name in list(enumerate(absent))[start : start + count]
    ]
    others = Sitter("others", translate("Setup", "Others…")), ShowBench(start + count)
    return [*bench, others] if count < BENCH_PLACES else bench


def _settings(lineup: Lineup) -> list[Setting]:
    return [setting for setting in lineup.settings() if setting.at_setup]


def _buttons(lineup: Lineup, env: Env) -> list[Offer]:
    game, has_a_first = lineup.game, any(setting.name == "first" for setting in lineup.settings())
    buttons = [
        Offer(
            "lots",
            translate("Setup", "Who starts? Draw lots"),
            DrawLots(),
            len(lineup.names) > 1 and has_a_first,
        ),
        Offer("pairs", translate("Setup", "Make pairs"), Regroup(lineup.paired()), lineup.needs_teams()),
        *(
            Offer("cards", game.equipment(env) or dialog.label, Go(Errand.CARDS))
            for dialog in game.dialogs()[:1]
        ),
    ]
    return [button.but(place="choice") for button in buttons if button.enabled]


def _duration(lineup: Lineup, env: Env) -> str:
    if lineup.obstacle():
        return ""
    game, pace = lineup.game, env.documents.load(Habits).paces.get(lineup.game.id, Pace())
    is_own = pace.rounds >= FEWEST_TIMED_ROUNDS
    seconds = game.usual_rounds(len(lineup.names), lineup.options()) * (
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
        Offer(setting.name + arrow, "", Choose(setting.name, lineup.stepped(setting, by)))
        for setting in _settings(lineup)
        for arrow, by in zip(STEPPER_KEYS, (-1, 1), strict=True)
    ]
    buttons = _buttons(lineup, env)
    chairs = [Offer(f"{CHAIR} {at}", "", opening(CHAIR, at)) for at in range(len(lineup.names))]
    stops = [
        "",
        *(setting.name for setting in _settings(lineup)),
        *(offer.key for offer in (*buttons, *chairs)),
    ]
    at = stops.index(lineup.marked) if lineup.marked in stops else 0
    by_key = {offer.key: offer.command for offer in (*steppers, *buttons, *chairs)}
    left, right = (by_key.get(lineup.marked + arrow) or by_key.get(lineup.marked) for arrow in STEPPER_KEYS)
    commands = {
        "Up": Mark(stops[at - 1]),
        "Down": Mark(stops[(at + 1) % len(stops)]),
        "Left": left,
        "Right": right,
        UNDO_KEY: Regroup(lineup.without(len(lineup.names) - 1)) if lineup.names else None,
        FREE_CHAIR: Tell(translate("Setup", "Type a name below, or tap one that is here.")),
        **{sitter.key: command for sitter, command in _bench(lineup)},
    }
    hidden = (*steppers, *chairs, *(Offer(key, "", command) for key, command in commands.items() if command))
    return [*buttons, *(offer.but(place="hidden") for offer in hidden)]


def dropped(lineup: Lineup, key: str, target: str) -> Lineup:
    """Onto a chair it takes that place, and a chair that is dragged to the bench is left."""
    (kind, _, number), (onto, _, place) = key.partition(" "), target.partition(" ")
    if kind == CHAIR and onto in (CHAIR, BENCH):
        return lineup.regrouped(
            lineup.moved(int(number), int(place)) if onto == CHAIR else lineup.without(int(number))
        )
    if kind != BENCH or onto == BENCH:
        return lineup
    lineup = lineup.adding(lineup.absent()[int(number)])
    return lineup.regrouped(lineup.moved(len(lineup.names) - 1, int(place))) if onto == CHAIR else lineup


def stage(lineup: Lineup, env: Env) -> SetupStage:
    fits = len(lineup.names) <= MAX_SEATS
    seats = enumerate(zip(lineup.names, lineup.looks, lineup.numbers, strict=True))
    options = (Option(s.name, s.label, lineup.choices(s)[lineup.value(s)]) for s in _settings(lineup))
    return SetupStage(
        lineup.game.emblem,
        translate("Setup", "Who is playing?"),
        _duration(lineup, env),
        tuple(Sitter(f"{CHAIR} {at}", name, look, number * fits) for at, (name, look, number) in seats),
        len(lineup.names) < MAX_SEATS,
        tuple(sitter for sitter, _ in _bench(lineup)),
        (*options, *(Option(button.key, button.label) for button in _buttons(lineup, env))),
        lineup.marked,
        tuple(lineup.advice()),
        env.invitation,
    )
