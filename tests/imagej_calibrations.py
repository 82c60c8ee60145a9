"""Image files with the coordinates that ImageJ reports in them. The slow tests verify them."""

import numpy as np
import pydicom
import tifffile

WIDTH, HEIGHT = 64, 48


def save_tiff(**options):
    return lambda path: tifffile.imwrite(path, np.zeros((HEIGHT, WIDTH), np.uint8), **options)


def save_imagej(**metadata):
    return save_tiff(imagej=True, resolution=(2, 4), metadata=metadata)


def save_dicom(**tags):
    def save(path):
        dataset = pydicom.Dataset()
        dataset.SOPClassUID = pydicom.uid.ComputedRadiographyImageStorage
        dataset.update(tags)
        dataset.set_pixel_data(np.zeros((HEIGHT, WIDTH), np.uint8), "MONOCHROME2", 8)
        dataset.save_as(path, enforce_file_format=True)

    return save


def save_resolution(resolution, unit):
    return save_tiff(resolution=(resolution, resolution), resolutionunit=unit, metadata=None)


# The file's name, its writer, and ImageJ's X and Y for the pixel (30, 40).
CALIBRATIONS = {
    "micrometer": ("a.tif", save_imagej(unit="micrometer"), (15, 10)),
    "unknown-unit": ("a.tif", save_imagej(unit="furlong"), (15, 10)),
    "origin": ("a.tif", save_imagej(unit="mm", xorigin=10.0, yorigin=4.0), (10, 9)),
    "inverted": ("a.tif", save_imagej(unit="mm", inverty="true"), (15, 1.75)),
    "inverted-origin": ("a.tif", save_imagej(unit="mm", inverty="true", yorigin=44.0), (15, 1)),
    "300-dpi": ("a.tif", save_resolution(300, "INCH"), (0.1, 40 / 300)),
    "72-dpi": ("a.tif", save_resolution(72, "INCH"), (30, 40)),
    "centimetres": ("a.tif", save_resolution(100, "CENTIMETER"), (0.3, 0.4)),
    "microscope": ("a.tif", save_resolution(20000, "CENTIMETER"), (15, 20)),
    "detector": ("a.dcm", save_dicom(ImagerPixelSpacing=[0.2, 0.1]), (3, 8)),
    "both-spacings": (
        "a.dcm",
        save_dicom(ImagerPixelSpacing=[2, 2], PixelSpacing=[1, 3]),
        (90, 40),
    ),
}
