"""The field names of records that are serialised by reflection are part of the file formats."""

from dataclasses import fields

import pytest

from autoaam import TrackingOptions
from autoaam.aam.model_config import ModelConfig
from autoaam.datatypes.table import Table
from autoaam.detection.pose_prior import PoseConstraints
from autoaam.io.marks.common import FileMetadata
from autoaam.io.provenance import Provenance
from autoaam.io.readers.base import ReadOptions

STORED_KEYS = {
    Table: "index names sizes times flipped shapes confidence status appearance_params rms_error",
    FileMetadata: "ids curves outlines lines scorer individuals category occluded",
    Provenance: "root files arrays others orientations spacings first series "
    "xmp_orientations imagej_calibrations instances",
    ReadOptions: "start stop time_axis slice channel threads labels instances",
    PoseConstraints: "any_rotation mirrored",
    ModelConfig: "shape_modes appearance_modes has_pose",
    TrackingOptions: "smoothness smoothness_width spacing grounding max_modes forgetting levels",
}


@pytest.mark.parametrize("record_type", STORED_KEYS)
def test_field_names_equal_the_stored_keys(record_type):
    assert [field.name for field in fields(record_type)] == STORED_KEYS[record_type].split()
