"""This module draws a run of calls as one line that expands, and a question with its answer."""

from collections.abc import Callable
from dataclasses import replace

from desktop_agent.ui.chat.timeline import Exchange, Steps
from desktop_agent.ui.transcript.folders import Mention
from desktop_agent.ui.transcript.step_words import outcome_words, run_words, step_words
from desktop_agent.ui.transcript.steps import MOST_STEPS, Step
from desktop_agent.ui_kit.style.icons import CALL_LOOKS
from desktop_agent.ui_kit.text.language import is_mirrored, tr, trn
from .pen import SMALL, SMALL_LINK, Ink, Paragraph, Pen

_MOST_TROUBLES = 5
_LINE = Paragraph(indent=1, below=8)
_NESTED = Paragraph(indent=2, below=4)
_Link = Callable[[str, object], str]


def draw_steps(pen: Pen, item: Steps, link: _Link) -> None:
    run = item.run
    now = next(iter(run.waiting or run.running or run.pending), None)
    if len(run.steps) == 1:
        (step,) = run.steps
        if run.troubles or step.traced.state == "ok" or now:
            if run.troubles or step.kind != "quiet":
                _draw_step(pen, item, step, _LINE, link)
            return
    done = run_words(run)
    if not (now or done or run.troubles or any(step.kind != "quiet" for step in run.steps[-MOST_STEPS:])):
        return
    if now and now.kind == "quiet" and not done and not run.troubles:
        return
    if now and now.kind != "quiet":
        pen.paragraph(replace(_LINE, symbol=CALL_LOOKS["waiting" if run.waiting else "running"], caption=True))
        pen.write("  ·  ".join(filter(None, (step_words(now), outcome_words(now)))), SMALL, link=link("fold", item))
    elif done or item.unfolded or not run.troubles:
        arrow = "down" if item.unfolded else "left" if is_mirrored() else "right"
        pen.paragraph(replace(_LINE, symbol=(arrow, "muted"), caption=True))
        tried = trn("Tried {n} step", "Tried {n} steps", len(run.steps))
        pen.write(done or tried, SMALL, link=link("fold", item))
    if item.unfolded:
        if (earlier := len(run.steps) - MOST_STEPS) > 0:
            pen.paragraph(replace(_NESTED, direction="window", caption=True))
            words = trn("{n} earlier step", "{n} earlier steps", earlier)
            pen.write(words, SMALL_LINK, link=link("show_call", run.steps[earlier - 1].traced))
        for step in run.steps[-MOST_STEPS:]:
            if step not in run.troubles[:_MOST_TROUBLES]:
                _draw_step(pen, item, step, _NESTED, link)
        pen.paragraph(replace(_NESTED, below=10, direction="window", caption=True))
        pen.write(tr("Details in Activity"), SMALL_LINK, link=link("show_call", run.steps[-MOST_STEPS:][0].traced))
    for step in run.troubles[:_MOST_TROUBLES]:
        _draw_step(pen, item, step, _LINE, link)
    if (more := len(run.troubles) - _MOST_TROUBLES) > 0:
        pen.paragraph(replace(_LINE, direction="window"))
        words = trn("{n} more step was not finished", "{n} more steps were not finished", more)
        pen.write(words, SMALL_LINK, link=link("show_call", run.troubles[_MOST_TROUBLES].traced))


def _draw_step(pen: Pen, item: Steps, step: Step, shape: Paragraph, link: _Link) -> None:
    state, is_trouble = step.traced.state, step in item.run.troubles[:_MOST_TROUBLES]
    looks = {"ok": ("check", "muted"), "error": ("alert", "warning") if is_trouble else ("skip", "muted")}
    pen.paragraph(replace(shape, symbol=looks.get(state) or CALL_LOOKS[state]))
    if state == "ok" and len(step.files) == 1:
        address = link("file", Mention(step.files[0]))
    else:
        address = link("show_call", step.traced)
    pen.write(step_words(step), replace(SMALL, tint="text") if is_trouble else SMALL, link=address)
    if outcome := outcome_words(step):
        pen.write(f"  ·  {outcome}", SMALL, link=address)


def draw_exchange(pen: Pen, item: Exchange) -> None:
    pen.paragraph(Paragraph(below=4))
    pen.write(item.question.strip().replace("\n", "\u2028"), Ink())
    if item.answer:
        pen.paragraph(replace(Paragraph().in_panel("accent_wash"), above=0))
        pen.write(item.answer.replace("\n", "\u2028"), Ink())
        pen.close_panel()
    else:
        pen.paragraph(replace(_LINE, symbol=("clock" if item.waiting else "skip", "muted")))
        pen.write(tr("Waiting for your answer") if item.waiting else tr("Not answered"), SMALL)
