"""Draw docs/picture.png, the README's figure, from generated images."""

from pathlib import Path

from matplotlib.figure import Figure

import autoaam

examples = autoaam.synthetic.blobs(40, 200, seed=4, colour=True)
run = autoaam.build(examples.images)
points = run.transfer({0: examples.points[0]})

figure = Figure((12, 2.3), layout="constrained")
axes = figure.subplots(1, 6)
axes[0].imshow(examples.images[0])
axes[0].plot(*examples.points[0].T, ".", color="yellow")
for index in (1, 2, 3):
    autoaam.plot.mesh(
        run, index, image=examples.images[index], points=points[index], ax=axes[index]
    )
axes[4].imshow(examples.images.mean(axis=0)[6:-6, 6:-6] / 255)
axes[5].imshow(run.model.decode()[0][9:-9, 9:-9].clip(0, 255) / 255)
for ax, title in zip(
    axes, ["Marked", *["Predicted"] * 3, "Mean before", "Mean after"], strict=True
):
    ax.set_title(title)
    ax.set_axis_off()
figure.savefig(Path(__file__).with_suffix(".png"), dpi=80)
