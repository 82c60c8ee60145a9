"""Matching the image names in other tools' files to those of a run."""

import glob
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path, PurePosixPath

from .._core import Error
from ..annotations.editing import normalize_point_name as normalize_name
from .file_discovery import READERS, UNSUPPORTED
from .input_protection import compute_fingerprint
from .instances import assign_instance_names
from .provenance import Provenance, parse_frame_number
from .readers.video import SUFFIXES as VIDEO_SUFFIXES

LABELED_DATA = "labeled-data"  # DeepLabCut's directory, with one for each video inside it
FRAME = re.compile(r"(?:(?P<clip>.*):|img|frame)?[_ -]?(?P<number>\d{1,9})(?:[.,]0*)?")
UPLOAD_PREFIX = re.compile(r"[0-9a-f]{8}(-|__)")  # Label Studio's
LANDMARK_SUFFIXES = {".pts", ".asf", ".tem", ".ljson", ".json", ".txt", ".csv", ".tsv", ".xml"}


def _split_path(name: str) -> tuple[str, ...]:
    parts = PurePosixPath(name.replace("\\", "/")).parts
    return tuple(part for part in parts if part not in ("/", ".."))


def _normalise_stem(name: str) -> str:
    """Return the normalised name of one of the run's files, without its suffix."""
    return re.sub(r"\.[a-z][a-z0-9]{1,4}$", "", normalize_name(name))


def _sanitise_upload_name(stem: str) -> str:
    """Return `stem` as Label Studio sanitises it on upload."""
    return re.sub(r"[^-\w.]", "", stem.replace(" ", "_"))


class ImageNameIndex:
    """The images that marks may refer to."""

    def __init__(
        self,
        names: Sequence[str],
        get_image_size: Callable[[str], tuple[int, int]],
        provenance: Provenance | None = None,
        sequence: bool = False,
    ) -> None:
        self.names, self.provenance, self.sequence = names, provenance or Provenance(), sequence
        self.get_image_size = get_image_size  # width and height
        self._exact = set(names)
        # By photograph with several specimens, the box of each of its rows.
        self.instances = {
            file: assign_instance_names(file, boxes)
            for file, boxes in self.provenance.instances.items()
            if len(boxes) > 1
        }
        self.expects_instances = False  # whether any photograph may have several, not yet detected

    @cached_property
    def _stills(self) -> dict[str, list[str]]:
        result = defaultdict(list)
        rows = {name for boxes in self.instances.values() for name in boxes}
        for name in [*self.names, *self.instances]:
            if parse_frame_number(name) is None and name not in rows:
                result[_normalise_stem(_split_path(name)[-1])].append(name)
        return result

    @cached_property
    def _clips(self) -> dict[str, str]:
        """The file of each clip, if it is known, by what the names of its frames begin with."""
        starts = {
            name.rstrip("0123456789") for name in self.names if parse_frame_number(name) is not None
        }
        return {start: start[:-1] or self.provenance.get_file("0") for start in sorted(starts)}

    @cached_property
    def _video_names(self) -> set[str]:
        files = [_split_path(file)[-1] for file in self._clips.values() if file]
        root = self.provenance.root
        directories = {Path(root, name).parent.name for name, *_ in self._stills.values()}
        return {*map(normalize_name, [*files, *directories]), *map(_normalise_stem, files)}

    @cached_property
    def _suffixes(self) -> set[str]:
        files = [*self.provenance.files, *(name.rpartition(":")[0] or name for name in self.names)]
        run_suffixes = {normalize_name(file).removeprefix(_normalise_stem(file)) for file in files}
        return {*READERS, *UNSUPPORTED, *LANDMARK_SUFFIXES, *run_suffixes} - {""}

    def _strip_suffix(self, name: str) -> str:
        """Normalise `name` and remove a known suffix. The `.top` of `m1.top` is not one."""
        stem, dot, suffix = (name := normalize_name(name)).rpartition(".")
        return stem if dot + suffix in self._suffixes else name

    @property
    def has_clips(self) -> bool:
        return bool(self._clips)

    def get_first_frame(self, clip_prefix: str) -> str:
        """Return the name of the first frame that is `clip_prefix` and a number."""
        return next(name for name in self.names if name.rstrip("0123456789") == clip_prefix)

    def has_clip(self, video: str) -> bool:
        """Whether `video` is the name of a clip, or of a directory that contains images."""
        return normalize_name(video) in self._video_names

    def match(self, query: str, strict_depth: int | None = None, first_frame: int = 0) -> str:
        """Return the row that `query` means. The arguments are those of `match_image`."""
        name = self.match_image(query, strict_depth, first_frame)
        if name in self.instances:
            raise Error(f"{name} has several specimens; name one, such as {name}#1")
        return name

    def match_image(self, query: str, strict_depth: int | None = None, first_frame: int = 0) -> str:
        """Return the matching image name, ignoring case, leading directories and the suffix.

        A directory or clip that contradicts the run's does not match. If the name is that of a
        landmark file, only its last `strict_depth` directories must also be the image's.
        `first_frame` is the number in the name of a clip's first extracted frame.
        """
        if query in self._exact or query in self.instances:
            return query
        *directories, last = _split_path(query) or ("",)
        stem = self._strip_suffix(last)
        if self.sequence and not directories and (name := self._find_numbered_file(last)):
            return name
        matches = self._stills.get(stem) or self._stills.get(self._strip_suffix(stem), [])
        if not matches and (prefix := UPLOAD_PREFIX.match(stem)):
            stem, strict_depth = stem[prefix.end() :], 0
            candidates = (
                names
                for candidate, names in self._stills.items()
                if _sanitise_upload_name(candidate) == stem
            )
            matches = self._stills.get(stem) or [name for names in candidates for name in names]
        scores = {
            name: self._score_path_match(name, directories, last, strict_depth) for name in matches
        }
        if not matches and (frame := FRAME.fullmatch(stem)):
            scores = self._find_frames(
                int(frame["number"]) - first_frame, frame["clip"], directories, strict_depth
            )
        valid_scores = {name: score for name, score in scores.items() if score is not None}
        if not valid_scores:
            example = next(iter(scores), self.names[0])
            candidate = Path(self.provenance.root, self.provenance.get_file(example) or example)
            raise Error(
                f"{query!r} is of another directory or clip than the run's {candidate}"
                if scores
                else f"there is no image named {query!r}; the names are like {example!r}"
            )
        matches = [
            name for name, score in valid_scores.items() if score == max(valid_scores.values())
        ]
        if len(matches) > 1:
            raise Error(
                f"{query!r} could be {matches[0]} or {matches[1]}; give its directory and suffix"
            )
        return matches[0]

    def _find_numbered_file(self, text: str) -> str | None:
        """The file that a bare number means, in a sequence with a file for each frame."""
        if self._clips or not (number_match := re.fullmatch(r"(\d{1,9})(?:[.,]0*)?", text)):
            return None
        number, first = int(number_match[1]), self.provenance.first
        frame = self.names[number - first] if 0 <= number - first < len(self.names) else None
        if self.provenance.series and frame is None:
            raise Error(f"there is no frame {number}; the last is {first + len(self.names) - 1}")
        for digits in range(0 if self.provenance.series else 10):
            for other in self._stills.get(f"{number:0{digits}d}", []):
                if frame not in (None, other):
                    raise Error(f"{text!r} could be {other} or, from 0, {frame}; give the name")
        return frame

    def _find_frames(
        self, number: int, clip: str | None, directories: list[str], strict_depth: int | None
    ) -> dict[str, int | None]:
        """The frames with a number, and how well each fits the clip that was named, if any."""
        is_named = clip is not None
        if clip is None and directories:  # as DeepLabCut and this package keep a video's frames
            *directories, clip = directories
            beside = Path(self.provenance.root).glob(glob.escape(clip) + ".*")
            is_named = (
                directories[-1:] == [LABELED_DATA]
                or (len(self._clips) > 1 and strict_depth != 0)
                or any(file.suffix.lower() in VIDEO_SUFFIXES for file in (Path(clip), *beside))
            )
            strict_depth = strict_depth and strict_depth - 1
        scores: dict[str, int | None] = {}
        for start, file in self._clips.items():
            if (name := f"{start}{number}") not in self._exact:
                continue
            stems = (normalize_name(clip), self._strip_suffix(clip)) if clip else ()
            if clip and file and _normalise_stem(_split_path(file)[-1]) in stems:
                scores[name] = self._score_path_match(file, directories, clip, strict_depth)
            else:
                scores[name] = None if clip and file and is_named else -1
        return scores

    def _score_path_match(
        self, file: str, directories: list[str], last: str, strict_depth: int | None
    ) -> int | None:
        """Score the common suffix of a path and `file`. None means that the paths conflict."""
        root = Path(self.provenance.root)
        real = root / file
        is_video = directories[-2:-1] == [LABELED_DATA]
        if LABELED_DATA in directories:
            directories = directories[directories.index(LABELED_DATA) + 1 :]
        depth = 0
        for depth, (query, candidate) in enumerate(
            zip(directories[::-1], real.parents, strict=False), 1
        ):
            if normalize_name(query) != normalize_name(candidate.name):
                sibling_path = candidate.parent / query / real.relative_to(candidate)
                if (
                    (
                        depth < len(_split_path(file))
                        and (strict_depth is None or depth <= strict_depth)
                    )
                    or (is_video and candidate.parent.name == LABELED_DATA)
                    or (
                        file in self.provenance.files
                        and self._has_different_content(sibling_path, file)
                    )
                ):
                    return None
                depth -= 1
                break
        return 2 * depth + (normalize_name(last) == normalize_name(real.name))

    def _has_different_content(self, sibling_path: Path, file: str) -> bool:
        return (
            sibling_path.is_file()
            and compute_fingerprint(sibling_path) != self.provenance.files[file]
        )
