"""A set's trained aligner: from an image to its mesh and its status."""

from dataclasses import dataclass

from ... import _core
from ..._core import MeshFit
from ...datatypes.arrays import Array
from ...imaging.source import SourceImage
from ..items import Item, ItemLoader
from ..mesh_model import MeshModel
from ..region_estimation import LocationPrior
from .initialisation import Initialiser


@dataclass(frozen=True)
class SetAligner:
    """It calls the routine that fits a saved model, with the region as a hint."""

    mesh_model: MeshModel
    loader: ItemLoader
    location_prior: LocationPrior
    # With pretrained features: what replaces the model's detector, and the model's vertices on its
    # mesh.
    initialiser: tuple[Initialiser, Array] | None

    def fit_image(
        self,
        image: SourceImage,
        initial: MeshFit | None = None,
        exclusion: _core.Exclusion | None = None,
    ) -> MeshFit:
        """`initial` is used with pretrained features, whose search it saves."""
        fitter, view = self.mesh_model.fitter, image.raster.get_view()
        if self.initialiser is None:
            box = self.location_prior.predict_pose(image)[1]
            return fitter.fit(view, box and _core.Box(*box), exclusion)
        initialiser, vertices = self.initialiser
        initial = initial or initialiser.detect_object(image)
        shape = initialiser.mesh.locate(vertices).place(initial.shape[None])[0]
        return fitter.align(view, MeshFit(shape=shape, scores=initial.scores), exclusion)

    def align_image(self, image: SourceImage) -> Item:
        return self.loader.convert_fit(image, self.fit_image(image))

    def select_range(self, first: int, stop: int) -> SetAligner:
        return self
