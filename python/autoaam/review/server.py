"""The page's HTTP routes, and the server."""

import json
import mimetypes
import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from .. import _core
from .._core import Error
from ..annotations.store import StoreUnavailable
from . import exchange, views
from .auth import LOOPBACK, AuthMiddleware
from .edits import Edit, EditConflict, apply_edit
from .images import EncodedImage
from .session import Session

PAGE = Path(__file__).with_name("page")
LEAFLET = Path(_core.__file__).parent / "review" / "leaflet"  # CMake installs it with the core


class NotFound(Error):
    """The URL names nothing of this run."""


HTTP_STATUS = {NotFound: 404, EditConflict: 409, StoreUnavailable: 507}


def _create_json_response(value: Any, status: int = 200) -> Response:
    text = json.dumps(value, default=msgspec.to_builtins, allow_nan=False)
    return Response(text, status, {"Cache-Control": "no-store"}, "application/json")


def _handle_error(request: Request, error: Exception) -> Response:
    return _create_json_response({"error": str(error)}, HTTP_STATUS.get(type(error), 400))  # type: ignore[arg-type]


def create_application(session: Session, token: str) -> ASGIApp:
    def parse_index(text: str | int) -> int:
        if not str(text).isdecimal() or int(text) >= len(session.image_names):
            raise NotFound(f"there is no image {text}")
        return int(text)

    def create_image_route(path: str, get_image: Callable[..., EncodedImage]) -> Route:
        def send_image(request: Request) -> Response:
            index, *others = request.path_params.values()
            image = get_image(parse_index(index), *others)
            # The token is new for each server, so no stale image can have this URL.
            headers = {"Cache-Control": "private, max-age=3600"}
            return Response(image.data, 200, headers, image.media_type)

        return Route(path, send_image)

    def get_state(request: Request) -> Response:
        return _create_json_response(views.get_state(session, request.query_params.get("known")))

    def get_images(request: Request) -> Response:
        indices = list(map(parse_index, request.path_params["indices"].split(",")))
        return _create_json_response(views.get_images(session, indices))

    def get_point_removal(request: Request) -> Response:
        return _create_json_response(views.get_point_removal(session, request.path_params["point"]))

    def get_scales(request: Request) -> Response:
        index = parse_index(request.path_params["index"])
        return _create_json_response(views.get_same_size_scales(session, index))

    def commit_edit(edit: Edit) -> None:
        with session.store.transaction("undo" if edit.is_undo else "edit") as editor:
            apply_edit(editor, edit, session.bind_images(editor.result))

    async def post_edit(request: Request) -> Response:
        await run_in_threadpool(commit_edit, msgspec.json.decode(await request.body(), type=Edit))
        session.trainer.notify_edit()
        return _create_json_response({})

    def post_build(request: Request) -> Response:
        if session.is_repeat:
            raise Error("repeated marks are only for validate, and are not built")
        session.trainer.request_update()
        return _create_json_response({})

    async def post_upload(request: Request) -> Response:
        upload = msgspec.json.decode(await request.body(), type=exchange.Upload)
        changes, notes = await run_in_threadpool(exchange.import_upload, session, upload)
        session.trainer.notify_edit()
        return _create_json_response({"changes": changes, "notes": notes})

    def get_export(request: Request) -> Response:
        download = exchange.export_points(session, request.path_params["format"])
        metadata = json.dumps({"name": download.name, "notes": download.notes})
        headers = {"Autoaam-Export": metadata, "Cache-Control": "no-store"}
        return Response(download.data, 200, headers, "application/octet-stream")

    # The Windows registry may map these to types for which a browser refuses the page's files.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    images = session.images
    routes = [
        Route("/setup", lambda _: _create_json_response(views.get_setup(session))),
        Route("/state", get_state),
        Route("/images/{indices}", get_images),
        Route("/removal/{point:int}", get_point_removal),
        Route("/scales/{index:int}", get_scales),
        Route("/edit", post_edit, methods=["POST"]),
        Route("/build", post_build, methods=["POST"]),
        Route("/load", post_upload, methods=["POST"]),
        Route("/export/{format}", get_export),
        create_image_route("/overview/{index:int}", images.get_overview),
        create_image_route("/thumbnail/{index:int}", images.get_thumbnail),
        create_image_route("/tile/{index:int}/{level:int}/{column:int}/{row:int}", images.get_tile),
        Mount("/leaflet", StaticFiles(directory=LEAFLET)),
        Mount("/", StaticFiles(directory=PAGE, html=True)),
    ]
    handlers = dict.fromkeys((Error, OSError, msgspec.DecodeError), _handle_error)
    application = Starlette(routes=[Mount(f"/{token}", routes=routes)], exception_handlers=handlers)
    return AuthMiddleware(application, token)


def serve_session(session: Session, port: int, announce: Callable[[str], None]) -> None:
    """Answer until interrupted. `announce` gets the address once it can be opened."""
    token = secrets.token_urlsafe(24)
    config = uvicorn.Config(
        create_application(session, token),
        log_level="warning",
        lifespan="off",
        ws="none",
        proxy_headers=False,
    )
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError:
        raise Error(f"port {port} cannot be used; name another with --port") from None
    with listener, suppress(KeyboardInterrupt):
        # Or a small answer waits 40 ms for the browser to acknowledge its headers.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        announce(f"http://{LOOPBACK}:{listener.getsockname()[1]}/{token}/")
        uvicorn.Server(config).run([listener])
