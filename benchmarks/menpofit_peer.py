"""Runs menpofit 0.7.1 on the job that fitting.py wrote. It needs its own environment."""

import sys
import time
from copy import deepcopy

import numpy as np
from menpo.feature import no_op
from menpo.image import Image
from menpo.shape import PointCloud
from menpofit import aam

ALGORITHMS = {
    "project-out": aam.ProjectOutInverseCompositional,
    "alternating": aam.AlternatingInverseCompositional,
    "simultaneous": aam.SimultaneousInverseCompositional,
    "Wiberg": aam.WibergInverseCompositional,
}


def main() -> None:
    job = np.load(sys.argv[1])
    images = [Image(pixels[None] / 255) for pixels in job["images"]]
    for image, points in zip(images, job["points"], strict=True):
        image.landmarks["points"] = PointCloud(points[:, ::-1])
    model = aam.HolisticAAM(
        [images[i] for i in job["training"]],
        holistic_features=no_op,
        diagonal=150,
        scales=(1,),
        max_shape_components=12,
        max_appearance_components=20,
    )
    results = {}
    for name, algorithm in ALGORITHMS.items():
        # A fit leaves its shape in the model, and a new fitter would take its Jacobian there.
        fitter = aam.LucasKanadeAAMFitter(deepcopy(model), lk_algorithm_cls=algorithm)
        fitter.algorithms[0].eps = 0
        shapes, seconds, iterations = [], 0.0, 0
        for index, start in zip(job["tested"], job["starts"], strict=True):
            began = time.process_time()
            fit = fitter.fit_from_shape(
                images[index], PointCloud(start[:, ::-1]), max_iters=int(job["iterations"])
            )
            seconds += time.process_time() - began
            iterations += fit.n_iters
            shapes.append(fit.final_shape.points[:, ::-1])
        results |= {name: np.array(shapes), f"{name} seconds": seconds / iterations}
    np.savez(sys.argv[2], **results)


if __name__ == "__main__":
    main()
