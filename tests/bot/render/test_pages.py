import io
import threading

import pytest
from PIL import Image

from bot.render import card
from bot.render.pages import Page, render
from bot.render.text import line_text, plain_text
from core.maths.results import Curve, Formula, Marker, Plot
from core.messages import Line, Reply, Status

READING = Line(role="reading", say="Solve for x", maths=Formula("2x = 8", "2x=8"))
ANSWER = Line(role="answer", say="Answer", maths=Formula("x = 4", "x=4"))
LABEL = Line(say="✅ Verified")
CAPTION = "Solve for x: 2x = 8\nAnswer: x = 4\n✅ Verified"
HALVE = Formula("x = 8/2", r"x=\frac{8}{2}")


def step(say="Halve both sides", maths=HALVE, number=1):
    return Line(role="step", say=say, maths=maths, number=number)


def solution(*steps):
    return Reply(status=Status.ANSWERED, lines=(READING, *steps, ANSWER, LABEL))


async def pages_of(reply, **options):
    return await render(reply, **{"limit": 2000, "caption_limit": 1024, **options})


def image(page):
    return Image.open(io.BytesIO(page.picture))


async def test_a_solution_is_one_opaque_picture_with_its_reading_and_answer_as_text():
    (page,) = await pages_of(solution(step()))
    assert page.text == CAPTION
    assert image(page).convert("RGBA").getchannel("A").getextrema() == (255, 255)


async def test_the_steps_are_in_the_picture():
    (one,), (two,) = [await pages_of(solution(*[step()] * count)) for count in (1, 2)]
    assert image(two).height > image(one).height + 100


@pytest.mark.parametrize("line", [Line(role="step", say="Think"), Line(say="So", maths=HALVE)])
async def test_with_nothing_to_typeset_there_is_no_picture(line):
    assert await pages_of(Reply(status=Status.HINT, lines=(line,))) == [Page(line_text(line))]


async def test_an_empty_reply_is_no_message():
    assert await pages_of(Reply(status=Status.DONE)) == []


async def test_a_long_solution_in_text_is_split_between_steps():
    steps = [step("Halve both sides. " * 12 + "Then:", number=n) for n in range(1, 23)]
    pages = await pages_of(solution(*steps), pictures=False)
    assert len(pages) == 3
    assert all(len(page.text) <= 2000 and page.picture is None for page in pages)
    assert all(any(line_text(one) in page.text for page in pages) for one in steps)
    assert "\n".join(page.text for page in pages) == plain_text(solution(*steps))


async def test_a_tall_picture_becomes_several_and_the_text_goes_with_the_last():
    pages = await pages_of(solution(*(step(number=n) for n in range(1, 15))))
    assert [page.text for page in pages] == ["", CAPTION]
    assert all(image(page).height < 2.8 * image(page).width for page in pages)


async def test_text_past_the_caption_limit_follows_the_picture():
    first, second = await pages_of(solution(step()), caption_limit=35)
    assert first.picture
    assert (first.text, second) == ("Solve for x: 2x = 8\nAnswer: x = 4", Page("✅ Verified"))


@pytest.mark.parametrize(
    "say",
    ['#panic("no") #read("card.typ") $x$ ] \\ *a* <b> @all', "Разделим на 2: x², √2 ≤ θ, ∫"],
)
async def test_prose_is_drawn_and_never_interpreted(say):
    (page,) = await pages_of(solution(step(say)))
    assert page.picture
    assert page.text == CAPTION


@pytest.mark.parametrize("say", ["दोनों ओर 2 से भाग दें", "Share the 🍎", "اقسم على 2"])
async def test_words_that_no_font_can_draw_go_in_the_message(say):
    reply = solution(step(say))
    (page,), (wordless,) = await pages_of(reply), await pages_of(solution(step("")))
    assert page.text == plain_text(reply)
    assert page.picture == wordless.picture


async def test_a_formula_that_cannot_be_typeset_is_drawn_as_its_text():
    (one,), (other,) = [
        await pages_of(solution(step(maths=Formula(text, r"\frac{"))))
        for text in ("x = 1", "x = 2")
    ]
    assert one.picture != other.picture


async def test_one_step_too_tall_to_read_is_sent_as_text():
    reply = solution(step("line\n" * 80))
    assert await pages_of(reply) == [Page(plain_text(reply))]


async def test_drawing_is_off_the_loop_and_a_failure_loses_nothing(monkeypatch, caplog):
    threads = []

    def fail(*_):
        threads.append(threading.current_thread())
        raise RuntimeError("what the student wrote")

    monkeypatch.setattr(card, "draw", fail)
    reply = solution(step())
    assert await pages_of(reply) == [Page(plain_text(reply))]
    assert threads[0] is not threading.current_thread()
    assert "RuntimeError" in caplog.text
    assert "student" not in caplog.text


@pytest.mark.parametrize("angles", [None, "radians", "degrees"])
async def test_a_plot_is_drawn_with_its_labels_taken_literally(angles):
    curve = Curve(Formula("y = x", "y=x"), (((0, 0), (180, 1)),))
    markers = (Marker((90, 0.5), r"$\nosuchcommand$"),)
    plot = Plot((0, 180), (0, 1), (curve,), "A line.", markers, x_label="$^$", angles=angles)
    (page,) = await pages_of(Reply(status=Status.ANSWERED, plot=plot))
    assert page.text == ""
    colours = {colour for _, colour in image(page).convert("RGB").getcolors(1 << 20)}
    assert (0x00, 0x72, 0xB2) in colours
