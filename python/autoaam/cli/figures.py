"""autoaam render grid, arrows and variation"""

from functools import partial
from pathlib import Path

from click import Command, IntRange, command, option

import autoaam

from . import common as c
lazy from ..datatypes.arrays import Array
lazy from ..render.components import LandmarkDisplacements

start = partial(option, "--from", "start", metavar="GROUP", help="The first group.")
end = partial(option, "--to", "end", metavar="GROUP", help="The second group.")
table = option(
    "--table", type=c.PATH, help="A CSV file with a row for each image, for groups such as sex=f."
)


def create_displacement_command(name: str, function: str, about: str) -> Command:
    @command(name, help=f"Draw a shape difference as {about}, in a .png or .svg file.")
    @c.model_file
    @c.output
    @option("--pc", type=IntRange(1), help="The principal component of export scores, from 1.")
    @c.predicted_only
    @c.batches
    @option("--mode", type=IntRange(1), help="The mesh's shape mode, from 1.")
    @start()
    @end()
    @table
    @option(
        "--amount",
        type=float,
        help="Standard deviations along --pc or --mode (2), or a factor on a group difference (1).",
    )
    @option("--cells", type=int, help="The grid's cell count along its longer side.")
    def draw(
        model: Path,
        output: Path,
        pc: int | None,
        predicted_only: bool,
        batches: tuple[Path, ...],
        mode: int | None,
        start: str | None,
        end: str | None,
        table: Path | None,
        amount: float | None,
        cells: int | None,
    ) -> None:
        if (predicted_only or batches) and pc is None:
            raise autoaam.Error("--predicted-only and --batch need --pc")
        displacements: Array | LandmarkDisplacements
        if pc is not None and mode is None and start is None and end is None:
            loaded = (run := autoaam.open_run(model)).model
            cross_validated = c.load_cross_validated(run, model, None, None, predicted_only)
            displacements = autoaam.render.compute_pc_moves(
                run,
                pc,
                **c.drop_unset_options(deviations=amount),
                cross_validated=cross_validated,
                batches=c.load_batches(batches, predicted_only),
            )
        elif mode is not None and pc is None and start is None and end is None:
            loaded = c.load_model(model)
            displacements = autoaam.render.mode_moves(
                loaded, mode - 1, **c.drop_unset_options(deviations=amount)
            )
        elif mode is None and pc is None and start is not None and end is not None:
            loaded = (run := autoaam.open_run(model)).model
            displacements = autoaam.render.group_moves(
                run, start, end, **c.drop_unset_options(amount=amount), table=table
            )
        else:
            raise autoaam.Error("give either --pc, --mode, or both --from and --to")
        getattr(autoaam.render, function)(
            loaded, displacements, **c.drop_unset_options(cells=cells)
        ).save(output)

    return draw


@command
@c.model_file
@c.output
@option("--kind", help="shape (the default) or appearance.")
def variation(model: Path, output: Path, kind: str | None) -> None:
    """Draw a map of the variation, in a .png or .svg file."""
    autoaam.render.variation_map(c.load_model(model), **c.drop_unset_options(kind=kind)).save(
        output
    )
