// A smooth curve through a few clicks, and points at equal arc lengths along it.
const SAMPLES_PER_SEGMENT = 24;

export const getDistance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const interpolate = (a, b, fraction) => a.map((value, axis) => value + fraction * (b[axis] - value));

// A centripetal Catmull-Rom spline, which has no loops where the clicks are unevenly spaced.
export function sampleSpline(clicks) {
  if (clicks.length < 3) return clicks;
  const padded = [interpolate(clicks[0], clicks[1], -1), ...clicks, interpolate(clicks.at(-1), clicks.at(-2), -1)];
  const samples = clicks.slice(1).flatMap((_, segment) => {
    const controls = padded.slice(segment, segment + 4), knots = [0];
    for (const i of [1, 2, 3]) knots.push(knots[i - 1] + Math.sqrt(getDistance(controls[i - 1], controls[i])));
    return Array.from({length: SAMPLES_PER_SEGMENT}, (_, step) => {
      const t = knots[1] + (knots[2] - knots[1]) * step / SAMPLES_PER_SEGMENT;
      const blend = (a, b, first, last) => interpolate(a, b, (t - knots[first]) / (knots[last] - knots[first]));
      const [a, b, c] = [0, 1, 2].map(i => blend(controls[i], controls[i + 1], i, i + 1));
      return blend(blend(a, b, 0, 2), blend(b, c, 1, 3), 1, 2);
    });
  });
  return [...samples, clicks.at(-1)];
}

export function resample(polyline, count) {
  const lengths = [0];
  polyline.slice(1).forEach((point, i) => lengths.push(lengths[i] + getDistance(polyline[i], point)));
  return Array.from({length: count}, (_, index) => {
    const target = lengths.at(-1) * Math.min(index / (count - 1), 1);
    const end = Math.max(lengths.findIndex(length => length >= target), 1);
    return interpolate(polyline[end - 1], polyline[end], (target - lengths[end - 1]) / (lengths[end] - lengths[end - 1]));
  });
}
