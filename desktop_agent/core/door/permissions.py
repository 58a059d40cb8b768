"""This module decides whether an action may run, must be asked about, or is refused."""

from collections.abc import Collection
from functools import partial
from typing import Literal

from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.base.threads import run_in_thread, run_to_completion
from desktop_agent.core.protocol.approval import PLACED_KINDS, Scope, fingerprint, is_as_shown
from desktop_agent.core.protocol.events import ApprovalAsked, Warned
from desktop_agent.core.steps.turn_context import TurnContext
from .batch import Ready
from .call_checkpoint import NO_UNDO

Verdict = Literal["allow", "ask", "deny"]


class Permissions:
    def __init__(self, context: TurnContext) -> None:
        self._root = context.root
        self._state = context.state
        self._setup = context.setup
        self._rules: Collection[tuple[str, str]] = ()
        self._saved_answers: set[int] = set()

    async def refresh(self) -> None:
        """Save the answers that reach beyond the turn, and read the rules, which another process may have changed."""
        rules, folder = self._setup.rules, self._state.workspace
        if not (rules and folder):
            return
        for open_call in list(self._state.open_calls.values()):
            asked, answer = open_call.asked, open_call.answer
            if asked and answer and answer.scope in ("folder", "auto") and answer.id not in self._saved_answers:
                self._saved_answers.add(answer.id)
                grant = partial(rules.grant, folder, asked.kind, asked.subjects)
                try:
                    await run_to_completion(
                        grant if answer.scope == "folder" else partial(rules.set_mode, folder, "auto")
                    )
                except SessionError as error:
                    self._root.add(Warned(message=str(error)))
        self._rules = await run_in_thread(partial(rules.granted, folder))

    def verdict(self, ready: Ready) -> Verdict:
        action, mode = ready.action, self._setup.mode_in(self._state.workspace)
        if mode == "read-only" and action.changes_things:
            return "deny"
        plain = not action.concerns and not ready.gaps
        if plain and (action.effect in ("read", "internal", "delegate") or action.only_scratch or mode == "auto"):
            return "allow"
        return "allow" if self._granted(ready) else "ask"

    def answered_meanwhile(self, ready: Ready) -> bool:
        """Tell whether another answer also covers this call. Nothing else settles a question that was already asked."""
        in_batch = any(call.answer and call.answer.scope != "once" for call in self._state.open_calls.values())
        return in_batch or self._granted_for_turn(ready)

    def was_shown(self, ready: Ready) -> bool:
        """Tell whether the call's approval, answered or not, still shows the action and all of its gaps."""
        asked = self._state.open_calls[ready.call.id].asked
        return bool(asked and is_as_shown(ready.action, asked) and set(ready.gaps) <= set(asked.gaps))

    def may_run(self, ready: Ready) -> bool:
        answer, verdict = self._state.open_calls[ready.call.id].answer, self.verdict(ready)
        if answer and not answer.allowed:
            return False
        return verdict == "allow" or (verdict == "ask" and answer is not None and self.was_shown(ready))

    def question(self, ready: Ready) -> ApprovalAsked:
        action, earlier = ready.action, self._state.open_calls[ready.call.id].asked
        return ApprovalAsked(
            call=ready.call.id,
            tool=ready.call.name,
            title=action.title,
            arguments=ready.call.parsed_arguments(),
            effect=action.effect,
            concerns=action.concerns,
            # With those named before, so that gaps which come and go cannot make it ask for ever.
            gaps=tuple(dict.fromkeys((*ready.gaps, *(earlier.gaps if earlier else ())))),
            preview=action.preview,
            paths=tuple(map(str, action.paths)),
            kind=action.kind,
            subjects=action.subjects,
            scopes=self._scopes(ready),
            fingerprint=fingerprint(action),
        )

    def _granted(self, ready: Ready) -> bool:
        ruled = [(ready.action.kind, subject) in self._rules for subject in ready.action.subjects]
        return self._granted_for_turn(ready) or bool(ready.action.kind and ruled and all(ruled) and not ready.gaps)

    def _granted_for_turn(self, ready: Ready) -> bool:
        grants = self._root.state.turn.grants if self._root.state.turn and _can_be_granted(ready) else ()
        fitting = [grant for grant in grants if grant.kind == ready.action.kind and set(ready.gaps) <= set(grant.gaps)]
        if ready.action.kind in PLACED_KINDS:
            places = {subject for grant in fitting for subject in grant.subjects}
            return bool(places) and places.issuperset(ready.action.subjects)
        return bool(fitting)

    def _scopes(self, ready: Ready) -> tuple[Scope, ...]:
        action = ready.action
        lasting = bool(self._setup.rules and self._state.workspace) and not ready.gaps
        offers: dict[Scope, object] = {
            "once": True,
            "turn": _can_be_granted(ready),
            "folder": lasting and action.kind and action.subjects,
            "auto": lasting and action.changes_things and not action.concerns,
        }
        return tuple(scope for scope, offered in offers.items() if offered)


def _can_be_granted(ready: Ready) -> bool:
    """Tell whether a yes for the turn can cover this call. Destroying what undo cannot restore needs its own yes."""
    return bool(ready.action.kind) and not ready.action.asks_each_time and set(ready.gaps) <= {NO_UNDO}
