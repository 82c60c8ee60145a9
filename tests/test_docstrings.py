"""Every public name is documented, and every example in a docstring runs."""

import doctest
import inspect
import pkgutil
import re
from functools import cached_property
from importlib import import_module

import matplotlib
import numpy as np
import pytest
from matplotlib import pyplot

import autoaam


def is_from_package(value):
    return getattr(value, "__module__", "").partition(".")[0] == "autoaam"


def iter_public_names(prefix, container):
    """Yield the dotted name and value of each public function, class, method and property."""
    for name in dir(container):
        if name.startswith("_"):
            continue
        value = getattr(container, name)
        if isinstance(value, property | cached_property):
            yield prefix + name, value
        elif inspect.ismodule(value):
            if not prefix:
                yield from iter_public_names(f"{name}.", value)
        elif (
            callable(value)
            and is_from_package(value)
            and name in getattr(container, "__all__", [name])
        ):
            yield prefix + name, value
            if inspect.isclass(value):
                yield from iter_public_names(f"{prefix}{name}.", value)


PUBLIC = (
    dict(iter_public_names("", autoaam))
    | {"AAM": autoaam.AAM}
    | dict(iter_public_names("AAM.", autoaam.AAM))
)
MODULES = [module_info.name for module_info in pkgutil.walk_packages(autoaam.__path__, "autoaam.")]
DOCTESTS = {
    test.name: test
    for name in MODULES
    if name != "autoaam.__main__"
    for test in doctest.DocTestFinder().find(import_module(name))
    if test.examples
}


def get_parameter_names(value):
    try:
        return {*inspect.signature(value).parameters} - {"self"}
    except ValueError:  # it is compiled
        return set()


def test_public_name_discovery_covers_every_member_type():
    assert {"build", "Model.size", "Run.shapes", "render.Diagram.save", "export.flow"} <= {*PUBLIC}
    assert "autoaam.model.Model.fit" in DOCTESTS


@pytest.mark.parametrize("name", PUBLIC)
def test_public_name_is_documented(name):
    value = PUBLIC[name]
    assert value.__doc__, "it has no docstring"
    if callable(value):
        prose, example, _ = value.__doc__.partition(">>>")
        assert not get_parameter_names(value) - {*re.findall(r"\w+", prose)}, (
            "parameters are not named"
        )
        assert example, "it has no example"


@pytest.fixture(scope="module")
def namespace():
    matplotlib.use("agg")
    examples = autoaam.synthetic.blobs(12, 64)
    run = autoaam.build(examples.images)
    return {"autoaam": autoaam, "np": np, "examples": examples, "run": run, "model": run.model}


@pytest.mark.parametrize("name", DOCTESTS)
def test_example_runs(name, namespace, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    test, report = DOCTESTS[name], []
    test.globs = dict(namespace)
    failed, _ = doctest.DocTestRunner(verbose=False).run(test, out=report.append)
    pyplot.close("all")
    assert not failed, "".join(report)
