// A shape is a flat array x1 y1 x2 y2 ...
const data = JSON.parse(document.getElementById("data").textContent);
const decodeArray = (text, Type = Float32Array) => new Type(Uint8Array.from(atob(text), c => c.charCodeAt(0)).buffer);
const triangles = Array.from({length: data.triangles.length / 3}, (_, t) => data.triangles.slice(3 * t, 3 * t + 3));

function computeBarycentric(shape, [a, b, c], x, y) {
  const [ux, uy] = [shape[2 * b] - shape[2 * a], shape[2 * b + 1] - shape[2 * a + 1]];
  const [vx, vy] = [shape[2 * c] - shape[2 * a], shape[2 * c + 1] - shape[2 * a + 1]];
  const [px, py] = [x - shape[2 * a], y - shape[2 * a + 1]];
  const area = ux * vy - uy * vx;
  const [second, third] = [(px * vy - py * vx) / area, (ux * py - uy * px) / area];
  return [1 - second - third, second, third];
}

function interpolatePosition(shape, {corners: [a, b, c], weights: [u, v, w]}) {
  return [0, 1].map(axis => u * shape[2 * a + axis] + v * shape[2 * b + axis] + w * shape[2 * c + axis]);
}

function computeBounds(shape) {
  const [xs, ys] = [0, 1].map(axis => shape.filter((_, i) => i % 2 === axis));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return {x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y};
}
