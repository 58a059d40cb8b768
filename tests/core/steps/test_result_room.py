"""How long a result may be follows from the text of earlier results, and from nothing else in them."""

import pytest

from desktop_agent import Usage
from desktop_agent.core.journal.context import UNSEEN, Context
from desktop_agent.core.model.messages import Call
from desktop_agent.core.protocol.events import CallFinished, ModelReplied, Note


def after(results, counted):
    """The context once the model has had these results, which the server counted as so many tokens."""
    context = Context()
    asked = tuple(Call(str(number), "read_file", "{}") for number in range(len(results)))
    context.apply(ModelReplied(id=1, parts=asked, usage=Usage(input_tokens=1000)))
    for number, (text, images) in enumerate(results):
        context.apply(CallFinished(call=str(number), status="ok", text=text, images=images))
    if counted:
        context.apply(ModelReplied(id=2, parts=(), usage=Usage(input_tokens=1000 + counted)))
    return context


@pytest.mark.parametrize("counted", [0, 1_600, 25_000])
@pytest.mark.parametrize("text", ["A picture.", "word " * 400], ids=["alone", "with text"])
def test_a_picture_does_not_shrink_later_results(text, counted):
    assert after([(text, ("a.png",))], counted).characters_a_token == pytest.approx(4, abs=0.05)


def test_nor_does_one_that_had_to_be_summed_up():
    context = after([("A picture.", ("a.png",))], 0)

    context.apply(Note(topic=UNSEEN, text="Too large."))

    assert context.characters_a_token == 4


def test_nor_do_many_short_results():
    assert after([("Done.", ())] * 60, 0).characters_a_token == 4


def test_dense_text_does():
    assert after([("1234" * 1000, ())], 4000).characters_a_token == pytest.approx(1, abs=0.05)
