"""The current state of a run's input, to which images may have been added or removed."""

from dataclasses import dataclass, replace
from operator import attrgetter
from pathlib import Path
from typing import Any

from ..._core import Error
from ...annotations.images import parse_key
from ...annotations.values import AnnotationSet
from ...datatypes.counts import format_count
from ...execution.context import ExecutionContext, resolve_thread_count
from ...imaging.source import Source
from ...run import Run
from ..arguments import (
    Input,
    get_read_options,
    list_input_items,
    open_instances,
    open_run_source,
    open_source,
)
from ..provenance import Provenance
from .instances import detect_instances, match_instances
from .reading import bind_images
lazy from ...workflows.request import Request


@dataclass(frozen=True)
class CurrentInput:
    source: Source
    inputs: dict[str, Any]  # the run's, with the current paths and fingerprints
    new_names: dict[str, str] | None = None  # by name in the run; None if the input is unchanged

    def describe_changes(self, run: Run) -> list[str]:
        if self.new_names is None:
            return []
        kept = set(self.new_names.values())
        groups = {
            "Added to": [name for name in self.source.names if name not in kept],
            "Removed from": [name for name in run.names if name not in self.new_names],
        }
        return [
            f"{action} the input: {format_count(len(names), 'image')}, such as {names[0]}."
            for action, names in groups.items()
            if names
        ]

    def rename_images(self, request: Request, run: Run) -> Request:
        """Return `request` with the current image names in its region options."""
        if (new_names := self.new_names) is None:
            return request
        boxes = {new_names[name]: box for name, box in request.boxes.items() if name in new_names}
        if request.roi is None and request.mask is None:
            return replace(request, boxes=boxes, roi_frame=new_names.get(request.roi_frame or ""))
        roi_frame = new_names.get(request.roi_frame or run.names[0])
        if roi_frame is None and request.sequence:  # the region was that of a removed frame
            request = replace(request, roi=None, mask=None)
        return replace(request, boxes=boxes, roi_frame=roi_frame)


def _reload_instances(run: Run, inputs: dict[str, Any]) -> tuple[Source, dict[str, Any]]:
    """Return the input with the run's boxes, and with detected ones in new photographs."""
    recorded, current = Provenance.from_inputs(run.inputs), Provenance.from_inputs(inputs)
    instances = match_instances(recorded, current)
    source, inputs = open_source(inputs["paths"], replace(get_read_options(inputs), instances={}))
    contents = set(recorded.files.values())
    new_files = {file for file, content in current.files.items() if content not in contents}
    if new_files and (max_instances := run.inputs.get("max_instances", 1)) > 1:
        context = ExecutionContext(resolve_thread_count(None))
        instances |= detect_instances(run.model, source, new_files, max_instances, context)
    return open_instances(inputs, instances)


def open_current_input(run: Run, images: Input | None = None) -> CurrentInput:
    """Open `images`, or else the paths of `run`. An input with none of its images is refused."""
    recorded = Provenance.from_inputs(run.inputs)
    if images is None and "paths" in run.inputs:
        images = [path for path in map(Path, run.inputs["paths"]) if path.exists()] or None
    if images is None or not (recorded.files if list_input_items(images)[1] else recorded.arrays):
        return CurrentInput(open_run_source(run, images), run.inputs)
    source, inputs = open_source(images, get_read_options(run.inputs))
    if recorded.instances:
        source, inputs = _reload_instances(run, inputs)
    provenance = replace(Provenance.from_inputs(inputs), others=recorded.others)
    inputs = run.inputs | inputs | provenance.to_inputs()
    old_contents, contents = [*recorded.files.values()], [*provenance.files.values()]
    is_same_clip = len(contents) == 1 and contents == old_contents and not recorded.instances
    get_content = attrgetter("files", "arrays", "orientations")
    if is_same_clip or get_content(recorded) == get_content(provenance):
        return CurrentInput(source, inputs)
    old_keys = map(bind_images(AnnotationSet(), run.names, run.inputs).get_key, run.names)
    binding = bind_images(AnnotationSet(), source.names, inputs).bind_keys(old_keys)
    if not binding.keys:
        raise Error(
            f"{source.label}: it has none of the images that the run read; give the run's images "
            "too, or build again"
        )
    return CurrentInput(
        source, inputs, {parse_key(key)[1]: name for name, key in binding.keys.items()}
    )
