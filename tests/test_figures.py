"""Groups of images, and the figures for morphometrics."""

from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from posed_scenes import GRID, create_run, render_scene

from autoaam import Error, render
from autoaam.geometry import meshes

NAMES = ["f/Ann.jpg", "f/b[1].jpg", "m/cy, jr.jpg", "m/dan.jpg"]
TABLE = """Study 4
Photo ID;Sex;Age group;Site
ann;F;2;Leeds, UK
b[1].jpg;f;3,0;York
cy, jr;M;2;York
DAN.png;m;3;York
"""


@pytest.fixture(scope="module")
def run():
    scenes = [
        render_scene(width, factor=36 * np.exp(1j * i)) for i, width in enumerate([0, 0, 0.1, 0.1])
    ]
    return create_run(scenes, names=NAMES)[0]


@pytest.mark.parametrize(
    ("group", "rows"),
    [
        (None, [0, 1, 2, 3]),
        ("f/*", [0, 1]),
        ("ann, D*", [0, 3]),
        ("f/b[1].jpg", [1]),
        ("m/cy, jr.jpg", [2]),
        ([3, "f/Ann.jpg"], [0, 3]),
        (np.array([False, True, True, False]), [1, 2]),
        ("list.txt", [1, 2]),
        ("sex=f", [0, 1]),
        ("age group=\N{FULLWIDTH DIGIT TWO}", [0, 2]),
        ("age group=3", [1, 3]),
        ("site=Leeds, UK", [0]),
        ("sex=m,age_group=2", [2]),
        ("sex=m,sex=f,site=york", [1, 2, 3]),
    ],
)
def test_groups(run, tmp_path, monkeypatch, group, rows):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "list.txt").write_text("cy, jr.jpg\n\nb*\n")
    (tmp_path / "table.csv").write_text(TABLE)
    assert render.members(run, group, "table.csv").tolist() == rows


@pytest.mark.parametrize(
    ("group", "message"),
    [
        ("x*", "no image matches 'x"),
        ("eve", "no image named 'eve'"),
        ("sex=x", "no row has Sex=x; there are 'f', 'm'"),
        ("height=2", "one called height"),
        ("sex=m,site=Leeds, UK", "has no images"),
        ([True], "1 booleans"),
    ],
)
def test_bad_groups(run, tmp_path, group, message):
    (tmp_path / "table.csv").write_text(TABLE)
    with pytest.raises(Error, match=message):
        render.members(run, group, tmp_path / "table.csv")


def test_a_row_that_names_no_image_is_reported(run, tmp_path):
    (tmp_path / "table.csv").write_text(TABLE + "eve;f;2;York\n")
    with pytest.warns(UserWarning, match="line 7: 'eve'.* 1 of 3 rows"):
        assert render.members(run, "sex=f", tmp_path / "table.csv").tolist() == [0, 1]


def test_the_figures_show_the_difference_between_groups(run):
    base = meshes.as_complex(run.model.mesh.vertices)
    factor, shift = np.polyfit(GRID, base, 1)
    displacements = render.group_moves(run, "f/*", "m/*", 2)

    def check_displacements(points, moved):
        rest = (meshes.as_complex(points) - shift) / factor
        inner = np.abs(rest) < 0.9
        actual = meshes.as_complex(moved - points)
        assert inner.sum() > 20
        assert np.abs(actual - 0.2 * factor * rest.real * rest.imag)[inner].max() < 0.5

    check_displacements(run.model.mesh.vertices, run.model.mesh.vertices + displacements)
    check_displacements(*render.deformation_grid(run.model, displacements).values)
    check_displacements(*render.arrows(run.model, displacements).values)
    # The groups are two standard deviations apart along the only mode.
    np.testing.assert_allclose(
        abs(render.mode_moves(run.model, 0, 4)), abs(displacements), atol=0.2
    )
    spread = render.variation_map(run.model).values
    np.testing.assert_allclose(spread, np.linalg.norm(displacements, axis=1) / 4, atol=0.05)


def test_appearance_variation_map_locates_the_variance():
    model = create_run([render_scene(0.001 * i, blue=blue) for i, blue in enumerate((60, 120))])[
        0
    ].model
    values = render.variation_map(model, "appearance").values
    rows, columns = np.array(values.shape) // 2
    assert values[rows, columns] == pytest.approx(30 / 3**0.5, rel=0.05)
    assert values[6, 6] < 1


def test_svg_and_png_show_the_same_lines(run, tmp_path):
    grid = render.deformation_grid(run.model, render.mode_moves(run.model, 0), cells=4)
    for name in ("g.svg", "g.png"):
        grid.save(tmp_path / name)
    root, pixels = ElementTree.parse(tmp_path / "g.svg").getroot(), Image.open(tmp_path / "g.png")
    assert pixels.size == (int(root.get("width")), int(root.get("height")))
    lines = root.findall("{*}polyline")
    assert len(lines) == 10
    for line in lines:
        x, y = map(float, line.get("points").split()[9].split(","))
        assert max(pixels.getpixel((int(x), int(y)))) < 110
    with pytest.raises(Error, match=r"name an \.svg"):
        grid.save(tmp_path / "g.pdf")
