"""A request may have only the fields defined here, so none can choose a mode, model, key or folder."""

from typing import Annotated, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError
from starlette.requests import Request

from desktop_agent.core.protocol.approval import Scope
from desktop_agent.core.saved.session_ids import is_session_id
from .errors import ApiError

BODY_LIMIT = 8_000_000


def _session_id(text: str) -> str:
    if not is_session_id(text):
        raise ValueError("use up to 100 letters, digits, dashes, underscores and inner dots")
    return text


SessionId = Annotated[str, AfterValidator(_session_id)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Ask(Body):
    prompt: str
    session: SessionId | None = None
    skills: list[str] = []
    stream: bool = False


class Answer(Body):
    session: SessionId
    call: str
    allow: bool
    reason: str = ""
    scope: Scope = "once"
    left_out: list[int] = []
    reply: str = ""
    stream: bool = False


class Stop(Body):
    session: SessionId


B = TypeVar("B", bound=Body)


async def read_body(request: Request, kind: type[B]) -> B:
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > BODY_LIMIT:
            raise ApiError(413, "too_large", f"The body is over the limit of {BODY_LIMIT:,} bytes.")
    try:
        return kind.model_validate_json(content)
    except ValidationError as error:
        faults = [f"{'.'.join(map(str, fault['loc']))[:60] or 'body'}: {fault['msg']}" for fault in error.errors()[:5]]
        message = f"{'; '.join(faults)}. Send a JSON object with these fields: {', '.join(kind.model_fields)}."
        raise ApiError(400, "invalid", message) from None
