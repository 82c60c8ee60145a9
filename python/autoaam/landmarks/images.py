"""Loading examples' images at the resolution of a stage."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from .. import _core
from .._core import HEATMAP_STRIDE, STEP_MARGIN, ObjectFrame, Pyramid, SimilarityTransform, TokenMap
from ..execution.context import map_in_threads
from ..imaging.source import BOX_MARGIN, Raster
from .examples import Example

THUMBNAIL_SIZE = 64
# Cells around an object's centre that are kept for background crops. To bound the memory, examples
# beyond the first MAX_CONTEXT_COUNT keep only what the crops of the object need.
CONTEXT_RADIUS, MAX_CONTEXT_COUNT = 96, 64
OBJECT_RADIUS, CROP_MARGIN = 0.7, 12  # object sizes, and cells

# Yields each named image, in any order.
ImageReader = Callable[[set[str]], Iterator[tuple[str, Raster]]]
# Returns the tokens that cover a grid of columns x rows cells around a transform's centre.
TokenSource = Callable[[Pyramid, SimilarityTransform, int, int], TokenMap]


@dataclass(frozen=True)
class ExampleImages:
    read_images: ImageReader
    channels: int
    threads: int
    token_source: TokenSource | None = None

    def convert[Value](
        self, examples: Sequence[Example], action: Callable[[Example, Raster], Value]
    ) -> list[Value]:
        """Return `action` of each example and its image, which are not all held at once."""
        by_name = {example.name: example for example in examples}

        def convert_image(image: tuple[str, Raster]) -> tuple[str, Value]:
            return image[0], action(by_name[image[0]], image[1])

        values = dict(map_in_threads(convert_image, self.read_images(set(by_name)), self.threads))
        return [values[example.name] for example in examples]

    def load_pyramids(
        self, examples: Sequence[Example], frame: ObjectFrame, cell_size: float
    ) -> list[Pyramid]:
        """Return the whole images, as fine as a network with `cell_size` reads them."""

        def load_pyramid(example: Example, raster: Raster) -> Pyramid:
            pose = frame.estimate_pose(example.pose_points, example.image_diagonal)
            return raster.pyramid(self.channels, finest_step=_get_finest_step(pose, cell_size))

        return self.convert(examples, load_pyramid)

    def load_training_examples(
        self, examples: Sequence[Example], frame: ObjectFrame, cell_size: float
    ) -> list[_core.TrainingExample]:
        context_names = {example.name for example in examples[:MAX_CONTEXT_COUNT]}

        def load_example(example: Example, raster: Raster) -> _core.TrainingExample:
            pose = frame.estimate_pose(example.pose_points, example.image_diagonal)
            radius = (OBJECT_RADIUS + CROP_MARGIN * cell_size) / (1 + 2 * BOX_MARGIN)
            if example.name in context_names:
                radius = max(CONTEXT_RADIUS * cell_size, OBJECT_RADIUS)
            radius *= abs(pose.factor)
            window = pose.centre.real - radius, pose.centre.imag - radius, 2 * radius, 2 * radius
            image = raster.pyramid(self.channels, window, _get_finest_step(pose, cell_size))
            thumbnail = raster.pyramid(
                self.channels, None, min(example.image_size) / THUMBNAIL_SIZE
            )
            transform = SimilarityTransform(cell_size * pose.factor, pose.centre, pose.mirrored)
            tokens = None
            if self.token_source is not None:
                cells = round(np.clip(1.8 / cell_size, 48, 96))
                tokens = self.token_source(image, transform, cells, cells)
            return _core.TrainingExample(
                _core.NetworkInput(image, transform, tokens),
                thumbnail,
                example.points,
                example.is_hidden.tolist(),
            )

        return self.convert(examples, load_example)


def _get_finest_step(pose: SimilarityTransform, cell_size: float) -> float:
    return STEP_MARGIN * abs(pose.factor) * cell_size / HEATMAP_STRIDE
