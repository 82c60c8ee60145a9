"""Microscopy and medical files: the time axis and the pixel spacing."""

import imagecodecs
import nibabel
import numpy as np
import pandas as pd
import pydicom
import pytest
import tifffile
from pydicom import Dataset, uid
from test_inputs import COLOUR, FRAMES, GREY, read_source, write_dicom

import autoaam
from autoaam import Error, export
from autoaam.io.arguments import read_run_images

PLANES = FRAMES[:, None, None] + np.arange(6, dtype=np.uint16).reshape(3, 2, 1, 1)  # TZCYX


def get_times(source):
    return [image.raster.time for image in source.read_images()]


@pytest.mark.parametrize(
    "options",
    [
        {"ome": True, "metadata": {"TimeIncrement": 40, "TimeIncrementUnit": "ms"}},
        {"ome": True, "metadata": {"Plane": {"DeltaT": [1 + k // 6 / 25 for k in range(30)]}}},
        {"imagej": True, "metadata": {"finterval": 40, "tunit": "ms"}},
        {"imagej": True, "truncate": True, "byteorder": ">", "metadata": {"finterval": 0.04}},
    ],
)
def test_hyperstack_requires_slice_and_channel(tmp_path, options):
    path, metadata = tmp_path / "a.tif", options["metadata"] | {"axes": "TZCYX"}
    tifffile.imwrite(path, PLANES, **options | {"metadata": metadata})
    with pytest.raises(Error, match="--slice 0 to 2"):
        read_source(path)
    with pytest.raises(Error, match="--channel 0 to 1"):
        read_source(path, slice=2, channel=2)
    source, pixels = read_source(path, slice=2, channel=1)
    np.testing.assert_array_equal(pixels, FRAMES + 5)
    np.testing.assert_allclose(get_times(source), 0.04 * np.arange(5))


def test_slices_and_channels_alone_are_not_time(tmp_path):
    tifffile.imwrite(tmp_path / "z.tif", FRAMES, ome=True, metadata={"axes": "ZYX"})
    with pytest.raises(Error, match="--time-axis 0"):
        read_source(tmp_path / "z.tif")
    np.testing.assert_array_equal(read_source(tmp_path / "z.tif", time_axis=0)[1], FRAMES)
    tifffile.imwrite(tmp_path / "plain.tif", FRAMES, imagej=True, metadata={"axes": "ZYX"})
    np.testing.assert_array_equal(read_source(tmp_path / "plain.tif")[1], FRAMES)
    composite = {"axes": "CYX", "mode": "composite"}
    tifffile.imwrite(tmp_path / "c.tif", COLOUR.transpose(2, 0, 1), imagej=True, metadata=composite)
    np.testing.assert_array_equal(read_source(tmp_path / "c.tif")[1], [COLOUR])
    np.testing.assert_array_equal(read_source(tmp_path / "c.tif", channel=1)[1], [COLOUR[..., 1]])


def test_appended_tiff_pages_form_one_stack(tmp_path):
    for frame in FRAMES:
        tifffile.imwrite(tmp_path / "a.tif", frame, append=True)
    np.testing.assert_array_equal(read_source(tmp_path / "a.tif")[1], FRAMES)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"metadata": None, "compression": "zlib"},
        {"imagej": True, "metadata": {"axes": "TYX"}},
        {"imagej": True, "truncate": True, "metadata": {"axes": "TYX"}},
        {"ome": True, "metadata": {"axes": "TYX"}},
    ],
)
def test_truncated_tiff_is_refused_at_any_length(tmp_path, options):
    tifffile.imwrite(tmp_path / "a.tif", FRAMES, **options)
    data = (tmp_path / "a.tif").read_bytes()
    for length in range(300, len(data) - 30, 97):
        (tmp_path / "b.tif").write_bytes(data[:length])
        with pytest.raises(Error, match=r"b\.tif: "):
            read_source(tmp_path / "b.tif")


@pytest.mark.parametrize("option", ["slice", "channel", "time_axis"])
def test_an_option_that_does_not_apply_is_refused(blob_directory, option):
    for source in (blob_directory, FRAMES):
        with pytest.raises(Error, match=f"--{option.replace('_', '-')} does not apply"):
            autoaam.build(source, **{option: 0})


def create_sequence(**tags):
    data = Dataset()
    data.update(tags)
    return [data]


def write_study(path, one_series):
    path.mkdir()
    for z, t in np.ndindex(3, 5):
        write_dicom(
            path / str(15 - 5 * z - t),
            FRAMES[t] + z,
            SeriesInstanceUID="1.2" if one_series else f"1.2.{9 - z}",
            InstanceNumber=t,
            TriggerTime=40 * t,
            ImagePositionPatient=[0, 0.001 * t, 8 * z],
            PixelSpacing=[2, 0.5],
        )
    state = pydicom.dcmread(path / "1")
    state.SOPClassUID = uid.GrayscaleSoftcopyPresentationStateStorage
    del state.PixelData, state.Rows
    state.save_as(path / "PS", enforce_file_format=True)


def write_enhanced(path):
    order = [(z, t) for t in (3, 0, 4, 1, 2) for z in range(3)]
    groups = [
        create_sequence(
            PlanePositionSequence=create_sequence(ImagePositionPatient=[0, 0, 8 * z]),
            CardiacSynchronizationSequence=create_sequence(NominalCardiacTriggerDelayTime=40 * t),
        )[0]
        for z, t in order
    ]
    write_dicom(
        path,
        np.array([FRAMES[t] + z for z, t in order]),
        PerFrameFunctionalGroupsSequence=groups,
        SharedFunctionalGroupsSequence=create_sequence(
            PixelMeasuresSequence=create_sequence(PixelSpacing=[2, 0.5])
        ),
    )


@pytest.mark.parametrize(
    "write",
    [lambda path: write_study(path, True), lambda path: write_study(path, False), write_enhanced],
)
def test_dicom_study_lists_slices_and_reads_the_selected_one(tmp_path, write):
    write(tmp_path / "study")
    with pytest.raises(Error, match=r"--slice 0 to 2 .*1: .* at 8\.0 mm, 5 frames"):
        read_source(tmp_path / "study")
    run = autoaam.build(tmp_path / "study", slice=1, start=1, marks={"3": [[20, 16]]})
    assert run.sequence
    assert list(run.marks) == [run.names[2]]
    np.testing.assert_allclose(run.times, 0.04 * np.arange(1, 5))
    again = [image.raster.pixels for image in read_run_images(run, None)]
    np.testing.assert_array_equal(again, FRAMES[1:] + 1)
    export.frames(run, tmp_path / "frames")
    assert len(list(tmp_path.glob("frames/*.png"))) == 4


def test_radiographs_are_a_set_and_keep_their_values(tmp_path):
    for number, tags in enumerate([{}, {"RescaleSlope": 0.5, "RescaleIntercept": 0}]):
        pixels = GREY.astype(np.uint16) * (1 + number)
        write_dicom(tmp_path / f"{number}.dcm", pixels, SeriesInstanceUID=f"1.{number}", **tags)
    source, pixels = read_source(tmp_path)
    assert not source.sequence
    np.testing.assert_array_equal(pixels, [GREY, GREY])


def encode_lossless_jpeg(frame):
    return imagecodecs.jpeg8_encode(frame, lossless=True, bitspersample=16)


@pytest.mark.parametrize(
    ("syntax", "encode"),
    [
        (uid.DeflatedExplicitVRLittleEndian, None),
        (uid.JPEGLosslessSV1, encode_lossless_jpeg),
        (uid.JPEGLSLossless, imagecodecs.jpegls_encode),
    ],
)
def test_compressed_dicom_with_uneven_times(tmp_path, syntax, encode):
    write_dicom(tmp_path / "a.dcm", FRAMES, FrameTimeVector=[0, 10, 20, 30, 40])
    data = pydicom.dcmread(tmp_path / "a.dcm")
    data.file_meta.TransferSyntaxUID = syntax
    if encode:
        data.PixelData = pydicom.encaps.encapsulate([bytes(encode(frame)) for frame in FRAMES])
        data["PixelData"].VR = "OB"
    data.save_as(tmp_path / "b.dcm", enforce_file_format=True)
    source, pixels = read_source(tmp_path / "b.dcm")
    np.testing.assert_array_equal(pixels, FRAMES)
    np.testing.assert_allclose(get_times(source), [0, 0.01, 0.03, 0.06, 0.1])


def write_nifti(path):
    image = nibabel.Nifti1Image(FRAMES.T[:, :, None], np.diag([0.5, 2, 8, 1]))
    image.header.set_xyzt_units("mm")
    nibabel.save(image, path)


SPACED = {
    "a.dcm": lambda path: write_dicom(path, FRAMES, PixelSpacing=[2, 0.5]),
    "a.nii": write_nifti,
    "a.ome.tif": lambda path: tifffile.imwrite(
        path, FRAMES, metadata={"axes": "TYX", "PhysicalSizeX": 500, "PhysicalSizeY": 2000}
    ),
    "a.tif": lambda path: tifffile.imwrite(
        path,
        FRAMES,
        imagej=True,
        resolution=(1 / 500, 1 / 2000),
        metadata={"axes": "TYX", "unit": "\\u00B5m"},
    ),
}


@pytest.mark.parametrize("name", SPACED)
def test_areas_and_sizes_are_also_in_millimetres(tmp_path, name):
    SPACED[name](tmp_path / name)
    run = autoaam.build(tmp_path / name)
    marks = {0: [[10, 10], [26, 10], [26, 13], [10, 13]]}  # 8 by 6 mm
    export.areas(run, tmp_path / "a.csv", marks)
    export.scores(run, tmp_path / "s.csv", marks)
    export.masks(run, tmp_path / "masks", np.pad(np.ones((4, 6), np.uint8), ((14, 14), (17, 17))))
    assert pd.read_csv(tmp_path / "a.csv").area_mm2[0] == pytest.approx(48)
    assert pd.read_csv(tmp_path / "s.csv").centroid_size_mm[0] == pytest.approx(10)
    assert pd.read_csv(tmp_path / "masks" / "areas.csv").area_1_mm2[0] == pytest.approx(24)
    autoaam.write_points(run, marks, tmp_path / "Results.csv", "imagej")
    assert pd.read_csv(tmp_path / "Results.csv").X[0] == (5000 if name.endswith("tif") else 5)
    np.testing.assert_allclose(
        autoaam.read_marks(run, tmp_path / "Results.csv").points["0"], marks[0], atol=1e-3
    )
