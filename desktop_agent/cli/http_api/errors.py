import json
from collections.abc import Mapping

from starlette.responses import Response


class ApiError(Exception):
    def __init__(self, status: int, code: str, message: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.headers = headers

    @property
    def response(self) -> Response:
        body = json.dumps({"error": self.code, "message": str(self)})
        return Response(body + "\n", self.status, self.headers, "application/json")
