# cython: boundscheck=False, wraparound=False, cdivision=True
"""The greedy loop of Saragih and Goecke's landmark selection."""

import numpy as np


def pick(const float[:, ::1] saliency, double spacing, double threshold):
    """Take the most salient pixel, rule out those nearer than `spacing`, and repeat.

    Stops when no pixel left is above `threshold`. Returns (n, 2) points as (x, y), best first.
    """
    cdef Py_ssize_t height = saliency.shape[0], width = saliency.shape[1]
    values = np.asarray(saliency).ravel()
    candidates = np.flatnonzero(values > threshold)
    cdef Py_ssize_t[::1] order = candidates[np.argsort(-values[candidates], kind="stable")]
    cdef unsigned char[:, ::1] taken = np.zeros((height, width), np.uint8)
    points = np.empty((order.shape[0], 2))
    cdef double[:, ::1] chosen = points
    cdef Py_ssize_t reach = <Py_ssize_t>min(spacing, height + width)
    cdef Py_ssize_t count = 0, i, x, y, u, v
    with nogil:
        for i in range(order.shape[0]):
            y = order[i] // width
            x = order[i] % width
            if taken[y, x]:
                continue
            chosen[count, 0] = x
            chosen[count, 1] = y
            count += 1
            for v in range(max(y - reach, 0), min(y + reach + 1, height)):
                for u in range(max(x - reach, 0), min(x + reach + 1, width)):
                    if (u - x) * (u - x) + (v - y) * (v - y) < spacing * spacing:
                        taken[v, u] = 1
    return points[:count].copy()
