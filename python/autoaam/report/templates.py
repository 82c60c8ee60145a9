"""The HTML templates. They escape every value."""

import base64
from functools import cache

import jinja2


@cache
def _create_environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("autoaam", "report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters["jpeg"] = lambda data: (
        "data:image/jpeg;base64," + base64.b64encode(data).decode()
    )
    environment.filters["number"] = lambda value: "n/a" if value is None else f"{value:.3g}"
    return environment


def get_template(name: str) -> jinja2.Template:
    return _create_environment().get_template(name)
