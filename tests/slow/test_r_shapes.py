"""The Procrustes alignment and the PCA, against R's shapes package."""

import numpy as np
from helpers import run_process

from autoaam.geometry import morphometry

SCRIPT = """
options(rgl.useNULL = TRUE)
values <- as.matrix(read.table("points.txt"))
points <- aperm(array(t(values), c(2, ncol(values) / 2, nrow(values))), c(2, 1, 3))
result <- shapes::procGPA(points, tangentcoords = "partial", tol1 = 1e-10, tol2 = 1e-10)
write.table(
  cbind(result$size, result$rho, result$rawscores[, 1:4]), "result.txt",
  row.names = FALSE, col.names = FALSE
)
write(result$percent[1:4], "percent.txt")
"""


def test_sizes_distances_and_scores_agree(random, tmp_path):
    shapes = random.normal(0, 10, (8, 2)) + random.normal(0, 0.4, (30, 8, 2))
    poses = random.uniform(1, 3, (30, 1)) * np.exp(1j * random.uniform(0, 6, (30, 1)))
    posed = (shapes @ [1, 1j]) * poses + random.normal(0, 50, (30, 1))
    points = np.stack([posed.real, posed.imag], axis=2)
    np.savetxt(tmp_path / "points.txt", points.reshape(30, -1))
    (tmp_path / "analysis.R").write_text(SCRIPT)
    run_process("Rscript", "analysis.R", cwd=tmp_path)
    sizes, distances, *expected_scores = np.loadtxt(tmp_path / "result.txt").T

    aligned = morphometry.align_procrustes(points)
    pca = morphometry.compute_shape_pca(aligned)
    np.testing.assert_allclose(morphometry.compute_centroid_sizes(points), sizes, rtol=1e-9)
    cosines = np.tensordot(aligned, pca.mean) / np.linalg.norm(pca.mean)
    np.testing.assert_allclose(np.arccos(cosines), distances, rtol=1e-3)
    percent = np.loadtxt(tmp_path / "percent.txt")
    np.testing.assert_allclose(100 * pca.variance_fractions[:4], percent, rtol=1e-3)
    for scores, expected in zip(pca.project(aligned).T, expected_scores, strict=False):
        np.testing.assert_allclose(scores * np.sign(scores @ expected), expected, atol=1e-4)
