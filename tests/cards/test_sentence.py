import pytest

from partytable.cards.card import Card, typed_card
from partytable.cards.sentence import Part, answer_spans, finished_sentence


@pytest.mark.parametrize(
    ("card", "answers", "sentence"),
    [
        ("I love _.", ["Dogs."], "I love dogs."),
        ("I love _", ["Dogs"], "I love dogs."),
        ("_ är bäst. _ är värst!", ["ål.", "en våt socka."], "Ål är bäst. En våt socka är värst!"),
        ("Først _, så _?", ["Øl.", "En Volvo."], "Først øl, så en Volvo?"),
        ("I love _.", ["Bees!"], "I love bees!"),
        ("You like _?", ["Bees?"], "You like bees?"),
        ("I love _.", ["The U.S.A."], "I love the U.S.A."),
        ("I love _.", ["Waiting..."], "I love waiting..."),
        ("I love _...", ["Dogs."], "I love dogs..."),
        ("I love _.", ['Saying "no."'], 'I love saying "no".'),
        ("I love _ and _.", ["IKEA.", "Astrid Lindgren."], "I love IKEA and Astrid Lindgren."),
        ("I love _ and _.", ["Åsas hat.", "Kissing Åsa."], "I love Åsas hat and kissing Åsa."),
        ("_ again.", ["iPhones."], "iPhones again."),
        ('She said: "_!"', ["soup."], 'She said: "Soup!"'),
        ("Tag med t.ex. _.", ["Soppa."], "Tag med t.ex. soppa."),
        ("And then... _.", ["Soup."], "And then... soup."),
        ("Why so sad?", ["the rent"], "Why so sad? The rent."),
        ("A poem:", ["one.", "two!", "three"], "A poem: One. Two! Three."),
        ("_ and _.", ["", "Soup."], "_ and soup."),
        ("_ and _.", ["a_b \\1"], "A_b \\1 and _."),
        ("", ["soup"], "Soup."),
        ("Nyhet: _.", ["Soppa."], "Nyhet: soppa."),
        ("Vem? _!", ["att dansa"], "Vem? Att dansa!"),
        ("Den hedder ”_”.", ["en ko"], "Den hedder ”En ko”."),
        ("”Hej”, sa _.", ["ordet ”nja”"], "”Hej”, sa ordet ”nja”."),
        ("”Allt för _”", ["ordet ”nja”"], "”Allt för ordet ’nja’”"),
        ("Jag gillar att _.", ["Att dansa."], "Jag gillar att dansa."),
        ("Jag gillar att _.", ["attityd"], "Jag gillar att attityd."),
        ("Du skal _ for at _.", ["at danse", "at vinde"], "Du skal danse for at vinde."),
        ("Jag drömmer om _.", ["att dansa"], "Jag drömmer om att dansa."),
        ("I want to _.", ["To dance."], "I want to dance."),
        ("Meet my _.", ["A damp sock."], "Meet my damp sock."),
        ("I am a _.", ["an owl"], "I am an owl."),
        ("I am a _.", ["cow"], "I am a cow."),
        ("En _ och en _.", ["ett troll", "en ko"], "Ett troll och en ko."),
        ("Plan A _.", ["a cow"], "Plan A a cow."),
        (
            "Først _ og så _.",
            ["en ko, der ler", "en ko, der ser"],
            "Først en ko, der ler, og så en ko, der ser.",
        ),
        ("Giv _ til mor.", ["en lille, tør fisk"], "Giv en lille, tør fisk til mor."),
    ],
)
def test_capitals_and_stops(card, answers, sentence):
    assert finished_sentence(typed_card(card), answers, names=["Åsa"]).text == sentence


def test_a_word_list_tells_names_from_words():
    sentence = finished_sentence(typed_card("I love _ and _."), ["Dogs.", "Oslo."], is_word="dogs".__eq__)
    assert sentence.text == "I love dogs and Oslo."


def test_repeated_slots_repeat_an_answer():
    card = Card(text="_, _ and _.", answers=2, slots=(0, 0, 1))
    assert finished_sentence(card, ["Soup.", "Jazz."]).parts == (
        Part("Soup", True),
        Part(", "),
        Part("soup", True),
        Part(" and "),
        Part("jazz", True),
        Part("."),
    )


@pytest.mark.parametrize(
    ("card", "answers"),
    [
        ("I love _.", ["dogs"]),
        ("I love _", ["dogs"]),
        ("_ är bäst. _ är värst!", ["ål", "en våt socka"]),
        ("Then: _. And _, _.", ["why?", "tea. Or not", "why!"]),
        ("What smells?", ["socks"]),
        ("_ and _.", ["fish"]),
        ("Be a _ or a _.", ["an owl", "an elk"]),
        ("A _ sings.", ["an owl"]),
    ],
)
def test_the_answers_are_found_again_in_a_stored_sentence(card, answers):
    sentence = finished_sentence(typed_card(card), answers)
    found = [sentence.text[start:end] for start, end in answer_spans(typed_card(card), sentence.text)]
    assert found == [part.text for part in sentence.parts if part.is_answer]


def test_a_sentence_that_is_not_of_its_card_has_no_answers():
    assert answer_spans(typed_card("I love _ a lot."), "Something else.") == ()
