"""An aside is a request that is no step of the conversation, such as one for a summary. It is not shown."""

from functools import partial

from desktop_agent.core.model.findings import Findings, Searcher
from desktop_agent.core.model.messages import Message, Text, well_formed
from desktop_agent.core.model.money import Cost
from desktop_agent.core.model.provider import ProviderError, Reply, Request
from desktop_agent.core.model.tokens import tokens_in, tokens_of
from desktop_agent.core.protocol.tool import ToolError
from .bill import RequestSize
from .retrying import with_retries
from .spending import CapReachedError, Spending
from .turn_context import TurnContext

# The server adds the pages that it finds to a search's input. These are well over what two searches bring.
_SEARCH = RequestSize(likely_input=3_000, most_input=100_000, most_output=4_000, most_fee=0.02)


async def ask_aside(
    context: TurnContext, *, purpose: str, system: str, text: str, max_output: int = 0, limit: int = 0
) -> Reply:
    """Ask the model one question. `max_output` can only raise the usual room for the reply, and `limit` replaces it."""
    spending = Spending(context, purpose)
    message = Message("user", (Text(well_formed(text)),))
    max_output = limit or max(max_output, aside_output(context.window))
    request = Request(system=system, messages=(message,), tools_callable=False, max_output=max_output)

    async def attempt() -> Reply:
        async with spending.request(RequestSize.of(request, tokens_in(system) + tokens_of(message))) as bill:
            return await bill.send(partial(context.provider.reply, request))

    reply = await with_retries(context, spending, attempt)
    context.halt.check()
    return reply


async def search_aside(context: TurnContext, searcher: Searcher, query: str) -> Findings:
    """Search through the provider for a running call, or raise ToolError. A reached cap also ends the next step."""
    spending = Spending(context, "search")

    async def attempt() -> Findings:
        async with spending.request(_SEARCH) as bill:
            findings = searcher.findings_in(await bill.send(lambda _: searcher.search(well_formed(query))))
            # The fee is the vendors' own, and says nothing of a server whose tokens are free or have no known price.
            if bill.cost.dollars:
                bill.cost += Cost(findings.fee)
            return findings

    try:
        findings = await with_retries(context, spending, attempt)
    except CapReachedError as error:
        raise ToolError(f"Nothing was searched. {error}", code="cap_reached") from None
    except ProviderError as error:
        raise ToolError(f"The provider’s search failed. {error}") from None
    context.halt.check()
    return findings


def aside_output(window: int) -> int:
    return max(min(window // 6, 16_000), 256)
