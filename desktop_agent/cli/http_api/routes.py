"""These routes are a promise to other people's programs: add to them, and change none."""

from collections.abc import Awaitable, Callable

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from desktop_agent.app.application import App
from desktop_agent.app.holder import NoSessionError, OpenSession
from desktop_agent.core.base.errors import SessionBusyError, SessionError, log_failure
from desktop_agent.core.saved.session_ids import new_session_id
from .bodies import Answer, Ask, Stop, read_body
from .errors import ApiError
from .replies import EventStream, json_reply, whole_reply
from .runs import Runs

Endpoint = Callable[[Request], Awaitable[Response]]


def routes(app: App, runs: Runs, usual_session: str | None) -> Starlette:
    async def ask(request: Request) -> Response:
        body = await read_body(request, Ask)

        async def begin(held: OpenSession) -> None:
            try:
                await held.send(body.prompt, skills=body.skills)
            except SessionError as error:
                raise ApiError(400, "invalid", str(error)) from None

        session_id = body.session or usual_session or new_session_id()
        run = await runs.start(session_id, begin, stream=body.stream, asking=True)
        return EventStream(run) if body.stream else await whole_reply(run, request)

    async def answer(request: Request) -> Response:
        body = await read_body(request, Answer)
        if body.scope == "auto":
            raise ApiError(403, "mode_is_fixed", "A request cannot loosen the mode. Start the server with --mode auto.")

        async def begin(held: OpenSession) -> None:
            session = held.session
            waits = any(approval.call == body.call for approval in session.waiting)
            try:
                session.answer(**body.model_dump(exclude={"session", "stream"}))
            except SessionError as error:
                status, code = (400, "invalid") if waits else (409, "not_waiting")
                raise ApiError(status, code, str(error)) from None

        run = await runs.start(body.session, begin, stream=body.stream)
        return EventStream(run) if body.stream else await whole_reply(run, request)

    async def stop(request: Request) -> Response:
        body = await read_body(request, Stop)
        return json_reply({"session": body.session, "stopped": await runs.stop(body.session)})

    endpoints = {"/v1/ask": ask, "/v1/answer": answer, "/v1/stop": stop}

    async def no_such_route(request: Request, error: Exception) -> Response:
        assert isinstance(error, HTTPException)
        message = f"POST to one of {', '.join(endpoints)}."
        return ApiError(error.status_code, "no_route", message, error.headers).response

    api = Starlette(
        routes=[Route(path, _with_errors_as_json(endpoint), methods=["POST"]) for path, endpoint in endpoints.items()],
        exception_handlers={HTTPException: no_such_route},
    )
    api.router.redirect_slashes = False
    return api


def _with_errors_as_json(endpoint: Endpoint) -> Endpoint:
    async def handle(request: Request) -> Response:
        try:
            return await endpoint(request)
        except ApiError as error:
            return error.response
        except NoSessionError as error:
            return ApiError(404, "no_session", str(error)).response
        except SessionBusyError as error:
            return ApiError(409, "busy", str(error)).response
        except SessionError as error:
            return ApiError(500, "failed", str(error)).response
        except ClientDisconnect:
            return ApiError(400, "invalid", "The body ended early.").response
        except Exception as error:
            log_failure("A request failed", error)
            return ApiError(500, "failed", "Something went wrong in Desktop Agent. Its error log says where.").response

    return handle
