"""Word Creator: a secret word, described with made-up ones. The room sees it only if it gives up."""

from partytable.games.varsta_spraket.card import Card
from partytable.games.varsta_spraket.draft import State
from partytable.games.varsta_spraket.moves import WordCreator
from partytable.games.varsta_spraket.squares import peek
from partytable.games.varsta_spraket.squares.card_scene import Face, LoneCard
from partytable.games.varsta_spraket.squares.cards import CardSquare, Reveal, another_card, number_heading
from partytable.games.varsta_spraket.squares.secret_scene import Secret
from partytable.i18n import translate
from partytable.play.ask import Slip
from partytable.play.bridge import (
    Offer,
    Pad,
    asking,
    hourglass_offers,
    keyed,
    large,
    main,
    seat_buttons,
    small,
)
from partytable.play.commands import Command, Make
from partytable.play.picks import Pick
from partytable.play.state import Outcome
from partytable.scene.view import Stage
from partytable.wording.moves import Line


class WordCreatorSquare(CardSquare):
    kind = "word_creator"

    def numbers(self) -> int:
        return 6

    def task(self) -> str:
        return translate("Cards", "Explain a secret word before the sand runs out.")

    def opened(self) -> State:
        return self.state.with_hourglass(self.draft.card_glass).edited(card_glass=None)

    def step_back(self) -> Outcome[State] | None:
        """The time stays with the word, so that leaving and coming back gains none."""
        outcome = super().step_back()
        if outcome and outcome.state.draft.square is None:
            return outcome.state.edited(card_glass=self.state.saved_hourglass).then()
        return outcome

    def handle(self, command: Command) -> Outcome[State] | None:
        if isinstance(command, Pick):
            return self.state.paused().edited(picks=command.among(())).then()
        return super().handle(command)

    def shows_hourglass(self) -> bool:
        return bool(self.card) or not self.is_dealt

    def move(self) -> WordCreator:
        return WordCreator(guesser=self.draft.picks[0] if self.draft.picks else None, card=self.card)

    def secret(self) -> Secret | None:
        rule = translate("Squares", "No sentences, and no part of the word.")
        card = self.card
        return Secret(self.kind, translate("Cards", "The word"), card.entries[0].text, rule) if card else None

    def card_shown(self, card: Card | None) -> tuple[Stage, Line]:
        line = Line(
            translate("Squares", "Who guessed it first?"),
            self.by_keys(translate("Squares", "Pick them, then hand out letters.")),
        )
        if card is None:
            steps = (
                translate("Squares", "{name} says 1–6, then draws."),
                translate("Squares", "Describe the word with made-up or compound words."),
                translate("Squares", "No sentences, and no part of the word."),
            )
            payout = translate("Squares", "1 letter to the first right guess, and 1 to the creator.")
            return self.steps(steps, payout), line
        if not (self.state.started or self.draft.picks or self.draft.revealed):
            line = Line(
                peek.how_to_look(self.state, self.env), translate("Cards", "Then start the hourglass.")
            )
        rules = translate("Cards", "Made-up or compound words.\nNo sentences.\nNo part of the word.")
        word, cover = card.entries[0].text if self.draft.revealed else None, translate("Cards", "The word")
        return LoneCard(
            Face(self.kind, number_heading(card.number), rules, word, cover, peek.offer().key)
        ), line

    @staticmethod
    def _slip(card: Card | None) -> Offer:
        return keyed(
            translate("Squares", "Said &part of it: costs 1"), Make(WordCreator(slip=True, card=card))
        )

    def card_offers(self, card: Card | None) -> list[Offer]:
        seats = self.picking(self.opponents, translate("Squares", "{name} was first"))
        picks = self.draft.picks
        verdict = self.verdict(translate("Squares", "&Nobody was right"), is_named=bool(picks))
        slip = self._slip(card)
        if card and self.draft.revealed:
            return [*seats, *verdict, slip]
        hourglass = [o if o.key == "Space" else o.but(place="more") for o in hourglass_offers(self.state)]
        if card is None:
            return [*seats, *hourglass, *verdict, slip]
        give_up = Offer("Enter", translate("Cards", "Give up: show the word"), Reveal())
        return [
            *seats,
            peek.offer(),
            *hourglass,
            *(verdict[:1] if picks else [give_up]),
            slip,
            another_card(),
        ]

    def card_pad(self, card: Card | None, seat: int) -> Pad:
        if seat != self.table.turn:
            return Pad(translate("Squares", "Guess the word aloud!"), shows_hourglass=True)
        secret = self.secret()
        more = translate("Pad", "More")
        by_key = {o.key: o for o in self.card_offers(card)}
        slip = Slip(secret.heading, secret.text) if secret else None
        guessers = seat_buttons(self.state, lambda n: Make(WordCreator(guesser=n, card=card)), self.opponents)
        nobody = Offer("", translate("Squares", "Nobody was right"), Make(WordCreator(card=card)))
        others = small(
            [self._slip(card), *([another_card()] if card and not self.draft.revealed else [])], more
        )
        if not (self.state.started or self.draft.revealed):
            start = large([by_key["Space"]])
            title = translate("Squares", "Describe the word with made-up or compound words.")
            guessed = small([*guessers, nobody], translate("Squares", "Who guessed it first?"))
            return asking(title, [*start, *guessed, *others], slip=slip).but(is_secret=bool(slip))
        giving_up = Offer("", translate("Squares", "Nobody was right"), Reveal())
        extras = small([giving_up if card and not self.draft.revealed else nobody])
        if self.draft.revealed:
            extras = [main(nobody.but(label=translate("Squares", "Next turn")))]
        others += small(hourglass_offers(self.state)[:1] * (not self.draft.revealed), more)
        pad = asking(
            translate("Squares", "Who guessed it first?"), [*large(guessers), *extras, *others], slip=slip
        )
        return pad.but(shows_hourglass=True, is_secret=bool(slip) and not self.draft.revealed)
