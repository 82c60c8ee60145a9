// SVG thumbnails of an image with its points, for the guide and the gallery.
import {createSvg} from "./dom.js";
import {isPosition, getPositions} from "./store.js";

const DETAIL_ZOOM = 3;

const createImage = ({index, size: [width, height]}, source) => createSvg("image", {href: `${source}/${index}`, x: -0.5, y: -0.5, width, height, preserveAspectRatio: "none"});

// The neighbourhood of a marked point, magnified from `overview`, a result of `createThumbnail`.
export function createDetail(image, overview, point) {
  if (!isPosition(image.marks[point])) return null;
  const [cx, cy] = image.marks[point], size = overview.extent / DETAIL_ZOOM;
  return {
    viewBox: [cx - size / 2, cy - size / 2, size, size].join(" "),
    children: [createImage(image, "overview"), createSvg("circle", {cx, cy, r: size / 14, class: "dot selected"}), createSvg("circle", {cx, cy, r: size / 70, class: "dot manual"})],
  };
}

// `minFraction` is the minimum extent of the view, as a fraction of the image's longer side.
export function createThumbnail(image, source, minFraction, selectedPoint = null) {
  const [width, height] = image.size, dots = getPositions(image);
  const [xs, ys] = [0, 1].map(axis => dots.length ? dots.map(({position}) => position[axis]) : [0, image.size[axis]]);
  const getSpan = values => Math.max(...values) - Math.min(...values);
  const maxSize = Math.max(width, height);
  const extent = Math.min(Math.max(1.4 * getSpan(xs), 1.4 * getSpan(ys), minFraction * maxSize), maxSize);
  const getStart = (values, limit) => Math.max(0, Math.min(Math.min(...values) + (getSpan(values) - extent) / 2, limit - extent));
  const createDot = ({position: [cx, cy], isManual}) => createSvg("circle", {cx, cy, r: extent / (dots.length > 12 ? 110 : 70), class: isManual ? "dot manual" : "dot"});
  const createRing = ({position: [cx, cy]}) => createSvg("circle", {cx, cy, r: extent / 20, class: "dot selected"});
  return {
    extent,
    viewBox: [getStart(xs, width), getStart(ys, height), Math.min(extent, width), Math.min(extent, height)].join(" "),
    children: [
      createImage(image, source),
      ...dots.map(createDot),
      ...dots.filter(({point}) => point === selectedPoint).map(createRing),
    ],
  };
}
