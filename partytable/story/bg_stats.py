"""A finished match as a link that the BG Stats app takes. Only the user's own browser ever opens it."""

import json
from datetime import UTC, datetime
from urllib.parse import quote

from partytable.catalog import GAMES
from partytable.core.quotes import quote_id
from partytable.play.commands import Go
from partytable.play.navigation import ToWebPage
from partytable.story.people import Played
from partytable.story.wording import name_of

ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="


def handing_over(match: Played) -> Go:
    summary, game = match.summary, GAMES[match.summary.game]
    has_a_first = any(setting.name == "first" for setting in game.all_settings(len(summary.results)))
    play = {
        "sourceName": "Partytable",
        "sourcePlayId": quote_id(match.path.name, summary.order),
        "playDate": f"{datetime.fromtimestamp(max(0, summary.order), UTC):%Y-%m-%d %H:%M:%S}",
        **({"durationMin": summary.minutes} if summary.minutes else {}),
        "game": {
            "name": game.title,
            "sourceGameId": summary.game,
            "highestWins": True,
            "noPoints": False,
        },
        "players": [
            {
                "name": name_of(person),
                "sourcePlayerId": quote_id(person.id) if person.is_deleted else person.id,
                "winner": result.place == 1,
                "startPlayer": has_a_first and result.seat == summary.first,
                "score": result.score,
            }
            for person, result in match.everyone.items()
        ],
    }
    return Go(ToWebPage(ADDRESS + quote(json.dumps(play, separators=(",", ":")), safe="")))
