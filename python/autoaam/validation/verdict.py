"""Whether predictions can replace manual marks in a study of shape."""

import math
from operator import itemgetter

from ..datatypes.counts import format_count
from .comparison import MIN_SHAPE_COUNT, Record

MIN_IMAGE_COUNT = 10  # completely marked; a bootstrap interval of fewer is unreliable
MIN_REPEATABILITY = 0.8
MAX_GROUP_ANGLE = 30  # degrees


def classify_agreement(summary: Record) -> tuple[str, str]:
    """Return "yes", "no" or "undetermined", and the sentence that explains it."""
    count, value = summary["complete_image_count"], summary["repeatability"]
    too_few = "There are too few marks to tell whether the predictions can stand in for them"
    if count < MIN_IMAGE_COUNT:
        return "undetermined", (
            f"{too_few}: every point is marked in {format_count(count, 'image')}, "
            f"and {MIN_IMAGE_COUNT} are needed."
        )
    if math.isnan(value):
        return "undetermined", (
            "Only the errors can be judged: the marks have no shape variation, which needs at "
            "least three points."
        )
    threshold, annotator = MIN_REPEATABILITY, summary["annotator"]
    if annotator and annotator["complete_image_count"] >= MIN_IMAGE_COUNT:
        threshold = min(threshold, annotator["repeatability"])
    low, high = summary["repeatability_low"], summary["repeatability_high"]
    evidence = (
        f"shape repeatability is {value:.2f} (95% interval {low:.2f} to {high:.2f}), "
        f"and {threshold:.2f} is required"
    )
    rejection = "The predictions cannot stand in for manual marks"
    if high < threshold:
        return "no", f"{rejection}: {evidence}."
    worst = max(summary["group_differences"], key=itemgetter("angle_degrees"), default=None)
    if worst and worst["angle_degrees"] > MAX_GROUP_ANGLE:
        return "no", (
            f"{rejection}: the predicted difference between {worst['first_group']} and "
            f"{worst['second_group']} is {worst['angle_degrees']:.0f} degrees from the manual one."
        )
    if low < threshold:
        return "undetermined", f"{too_few}: {evidence}."
    for group in summary["groups"]:
        if (count := group["complete_image_count"]) < MIN_SHAPE_COUNT:
            return "undetermined", (
                f"{too_few}: every point is marked in {format_count(count, 'image')} of the group "
                f"{group['group']}, and {MIN_SHAPE_COUNT} are needed."
            )
    return "yes", f"The predictions can stand in for manual marks: {evidence}."
