"""People in a match: a change of seating becomes a move, and the household follows the moves."""

from typing import Any

from partytable.core.chairs import Chair, Seating
from partytable.core.moves import Join, Move, Play, Rename, Reseat, SitIn, SitOut
from partytable.core.players import Players
from partytable.core.refusal import Refusal
from partytable.core.table import GUEST, Table
from partytable.play.rearranging import Alter, Rearrange, Sit, checked, rearranged_company
from partytable.play.state import AnyMatch, Env, Moved, Outcome


def is_open(table: Table[Any]) -> bool:
    """Otherwise those who come and go do so for the next match."""
    return table.phase != "over" and not table.options.tie_break


def _joining(chair: Chair, after: Chair, table: Table[Any], env: Env) -> Join:
    """With the number that they had earlier tonight, and their own look."""
    free = table.free_numbers[: -1 if GUEST in table.scores else None]  # the tenth has the Guest's key
    number = env.documents.load(Players).latecomers_number(chair.ids[0], env.evening, free) if free else None
    return Join(
        name=chair.name,
        after=after.number,
        number=None if [number] == free[:1] else number,
        look=chair.people[0].look,
        people=chair.ids,
    )


def _move(change: Rearrange, before: Seating, after: Seating, table: Table[Any], env: Env) -> Move:
    old = {chair.number: chair for chair in before.chairs}
    changed = [chair for chair in after.chairs if chair != old.get(chair.number)]
    if len(changed) > 1 or old.keys() - {chair.number for chair in after.chairs}:
        raise Refusal("keeps_its_seat")
    chair = (
        changed[0] if changed else after.chair_of(change.people[0].id if isinstance(change, Sit) else None)
    )
    assert chair
    neighbour, was = after.chairs[after.chairs.index(chair) - 1], old.get(chair.number)
    if was is None:
        return _joining(chair, neighbour, table, env)
    if was == chair:
        return Reseat(seat=chair.number, after=neighbour.number)
    if chair.out and not was.out:
        return SitOut(seat=chair.number)
    if was.out and not chair.out:
        back = SitIn(seat=chair.number)
        return back if chair.ids == was.ids else back.but(name=chair.name, people=chair.ids)
    return Rename(seat=chair.number, name=chair.name, people=chair.ids)


def rearranged(state: AnyMatch, change: Rearrange, env: Env) -> Outcome[AnyMatch]:
    players, table = env.documents.load(Players), state.table
    before = players.at(table)
    after = checked(change.made(before)) if table.phase != "over" or isinstance(change, Alter) else before
    if after == before or isinstance(change, Alter):
        env.documents.save(rearranged_company(change, players, env.evening))
    return state.then() if after == before else state.then(move=_move(change, before, after, table, env))


def new_name(state: AnyMatch, env: Env) -> Alter | None:
    """Of someone whose name was changed while this match lay aside."""
    players = env.documents.load(Players)
    by_id = (
        {one for seat in state.table.chairs for one in seat.people} if state.table.phase != "over" else set()
    )
    for seated in players.at(state.table).people:
        known = players.find(seated.id)
        if known and known.name != seated.name and by_id & {known.id, *known.formerly}:
            return Alter(known.id, known)
    return None


def follow(moved: Moved[Any, Any], game: str, env: Env) -> None:
    """Names, and who is at the table for the next game."""
    step, players = moved.step, env.documents.load(Players)
    tables = (step.after, step.before) if moved.is_undo else (step.before, step.after)
    before, after = map(players.at, tables)
    called = {person.id: person.name for person in before.people}
    recorded = {one for seat in tables[1].chairs for one in seat.people}
    players = players.knowing(
        person
        for person in after.people
        if called.get(person.id, person.name) != person.name and recorded.isdisjoint(person.formerly)
    )
    is_round = isinstance(step.move, Play) and not moved.is_undo
    is_news = before.present.groups != after.present.groups or (
        is_round and players.gathered_on != env.evening
    )
    if is_news and not step.after.options.tie_break:
        players = players.following(before, after, env.evening)
    if is_round and not step.after.options.tie_break:  # so a set-up that is given up reserves no number
        players = players.playing(after, game, env.evening).numbering(after, env.evening)
    env.documents.save(players)
