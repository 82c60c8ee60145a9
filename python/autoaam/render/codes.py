"""Images that a model draws from codes alone."""

from collections.abc import Iterator, Sequence
from os import PathLike

import numpy as np

from .._core import Error
from ..aam.appearance import create_appearance_level
from ..datatypes.arrays import Array, resolve_choice
from ..datatypes.code import Code
from ..imaging import previews
from ..io import codes as code_files
from ..io.input_protection import protect_inputs
from ..model import Model
from ..run import Key, Run
from .outline import SmoothOutline
from .output import write


def average(model: Model) -> Code:
    """The code of the average shape and appearance, in the mean pose.

    Parameters
    ----------
    model : Model

    Examples
    --------
    >>> autoaam.render.save(model, [autoaam.render.average(model)], "average.png")
    """
    return Code(None, np.zeros(model.shape_modes), np.zeros(model.appearance_modes))


def code_of(run: Run, key: Key) -> Code:
    """An image's code, at the default position.

    Parameters
    ----------
    run : Run
    key : int or str
        The image's index or name.

    Examples
    --------
    >>> len(autoaam.render.code_of(run, 0).shape_params) == model.shape_modes
    True
    """
    index = run.index_of(key)
    return Code(None, run.shape_params[index], run.appearance_params[index])


def along_mode(
    model: Model, kind: str, mode: int, deviations: Sequence[float] | Array
) -> list[Code]:
    """A list of codes along one mode.

    Parameters
    ----------
    model : Model
    kind : {"shape", "appearance", "combined"}
    mode : int
        From 0.
    deviations : sequence of float
        Where along the mode, in standard deviations.

    Examples
    --------
    >>> len(autoaam.render.along_mode(model, "shape", 0, [-2, 0, 2]))
    3
    """
    kinds = {
        "shape": model.shape_variances,
        "appearance": model.appearance_variances,
        "combined": model.combined_variances,
    }
    variances = resolve_choice("kind", kind, kinds)
    if not 0 <= mode < len(variances):
        raise Error(f"the model has only {len(variances)} {kind} modes")
    direction = np.eye(len(variances))[mode] * np.sqrt(variances[mode])
    if kind == "combined":
        return [Code(None, *model.separate(step * direction)) for step in deviations]
    return [average(model)._replace(**{f"{kind}_params": step * direction}) for step in deviations]


def samples(model: Model, count: int, seed: int = 0) -> list[Code]:
    """Random codes from the combined modes, in which shape and appearance vary together.

    Parameters
    ----------
    model : Model
    count : int
        How many codes.
    seed : int

    Examples
    --------
    >>> autoaam.render.save(model, autoaam.render.samples(model, 4), "samples.png")
    """
    deviation = np.sqrt(model.combined_variances)
    if not len(deviation):
        raise Error("the model has no modes to sample from")
    draws = np.random.default_rng(seed).standard_normal((count, len(deviation))).clip(-2.5, 2.5)
    return [Code(None, *model.separate(row * deviation)) for row in draws]


def morph(first: Code, second: Code, steps: int) -> list[Code]:
    """Codes from one to another, at the default position. `morph_images` uses the input pixels.

    Parameters
    ----------
    first, second : Code
    steps : int
        How many codes, with both ends.

    Examples
    --------
    >>> ends = autoaam.render.code_of(run, 0), autoaam.render.code_of(run, 1)
    >>> len(autoaam.render.morph(*ends, steps=5))
    5
    """
    shapes, appearances = (np.linspace(first[i], second[i], steps) for i in (1, 2))  # type: ignore[arg-type]
    return [
        Code(None, shape, appearance) for shape, appearance in zip(shapes, appearances, strict=True)
    ]


def exaggerated(codes: Sequence[Code], factor: float, appearance: float = 1.0) -> list[Code]:
    """Codes that are further from the average: caricatures, or larger motion.

    Parameters
    ----------
    codes : sequence of Code
    factor, appearance : float
        Multiply the shape parameters, and the appearance parameters.

    Examples
    --------
    >>> (twice,) = autoaam.render.exaggerated([autoaam.render.code_of(run, 0)], 2)
    >>> np.allclose(twice.shape_params, 2 * run.shape_params[0])
    True
    """
    return [
        Code(code.pose, factor * code.shape_params, appearance * code.appearance_params)
        for code in codes
    ]


def display_range(model: Model) -> tuple[float, float]:
    """The values to show as black and white, the same for all of a model's images.

    Parameters
    ----------
    model : Model

    Examples
    --------
    >>> autoaam.render.display_range(model)
    (0, 255)
    """
    pca = model.core.appearance.pca
    if 16 < pca.mean.max() <= 270 and pca.mean.min() > -15:
        return 0, 255
    deviation = 2 * np.sqrt(np.einsum("k,kd,kd->d", pca.variances, pca.basis, pca.basis))
    low, high = np.percentile(pca.mean - deviation, 0.1), np.percentile(pca.mean + deviation, 99.9)
    return float(low), float(max(high, low + 1e-6))


def draw(model: Model, codes: Sequence[Code], longest: int | None = None) -> Iterator[Array]:
    """Images of one size, cropped to what the codes cover, and grey beyond the mesh.

    Their resolution is at most twice that of the model's texture.

    Parameters
    ----------
    model : Model
    codes : sequence of Code
    longest : int, optional
        The maximum size of the longer side, in pixels.

    Yields
    ------
    (H, W) or (H, W, 3) uint8 array

    Examples
    --------
    >>> next(autoaam.render.draw(model, [autoaam.render.average(model)])).dtype
    dtype('uint8')
    """
    if not codes:
        raise Error("there is nothing to draw")
    value_range, core = display_range(model), model.core
    frame = create_appearance_level(model.mesh, core.appearance).frame
    shapes = (model.shape_of(code.shape_params, code.pose) for code in codes)
    corners = np.vstack([(shape.min(axis=0), shape.max(axis=0)) for shape in shapes])
    low, size = np.floor(corners.min(axis=0)), np.ptp(corners, axis=0) + 2
    scale = min(1.0, 2 * core.appearance.scale, (longest or 4096) / size.max())
    width, height = np.ceil(size * scale).astype(int).tolist()
    outline = SmoothOutline(model.mesh)
    for code in codes:
        shape = (model.shape_of(code.shape_params, code.pose) - low) * scale
        texture = core.appearance.pca.decode(np.trim_zeros(code.appearance_params, "b"))
        pixels, is_covered = frame.draw(texture, shape, width, height)
        image = previews.to_uint8(pixels, value_range)
        image[~outline.clip(is_covered, shape)] = 128
        yield image


@protect_inputs
def save(
    model: Model, codes: Sequence[Code], path: str | PathLike[str], times: Array | None = None
) -> None:
    """Draw codes, and write the images as `write` does.

    Parameters
    ----------
    model : Model
    codes : sequence of Code
    path : str or path
    times : (codes,) array, optional
        In seconds, for an MP4 file.

    Examples
    --------
    >>> autoaam.render.save(model, autoaam.render.samples(model, 3), "samples.gif")
    """
    write(draw(model, codes), path, times)


def read_codes(path: str | PathLike[str], model: Model) -> tuple[list[Code], Array]:
    """Read a codes.csv or an edited copy. A mode whose column was removed counts as 0.

    Parameters
    ----------
    path : str or path
    model : Model

    Returns
    -------
    codes : list of Code
    times : (codes,) array
        In seconds; NaN where there are none.

    Examples
    --------
    >>> run.save("run")
    >>> codes, times = autoaam.render.read_codes("run/codes.csv", model)
    >>> len(codes)
    12
    """
    return code_files.read_codes(path, model)
