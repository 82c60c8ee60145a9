// The client state: the server's state and the current image, with unsaved edits applied.
import {fetchJson, setup} from "./api.js";
import {toSentence, showToast} from "./dom.js";
import {editQueue} from "./edit-queue.js";

const MAX_GUIDE_COUNT = 8;  // marked images that are searched for the selected point

export const store = {
  state: null,
  image: null,  // its size, marks and predicted points
  overview: null,  // the decoded image element
  guide: null,  // a marked image that shows the selected point
  requestedIndex: 0,  // of the image that is displayed or loading
  selectedPoint: null,  // the point that a click places
  tool: null,  // takes the clicks while a curve or a scale bar is drawn
  firstNumber: +document.cookie.includes("autoaam_first_number=1"),  // a cookie, because localStorage is per port
  redraw() {},
};

export const isPosition = Array.isArray;
export const isLoading = () => store.image?.index !== store.requestedIndex;

// Returns a map from point ID to name.
export function getPointNames() {
  const names = new Map(store.state.points);
  for (const point of Object.keys(store.image.marks)) if (!names.has(+point)) names.set(+point, point);
  return names;
}

// A new point's name is its ID, so the ID must not equal an existing name.
export function getNewPointId() {
  const names = getPointNames(), usedNames = new Set(names.values());
  let point = Math.max(store.state.freePoint - 1, ...names.keys()) + 1;
  while (usedNames.has(`${point}`)) point++;
  return point;
}

// A name is prefixed with the point's index in the list, unless it is numeric.
export function getLabel(point, names = getPointNames()) {
  const name = names.get(point) ?? `${point}`;
  if (!/^\d+$/.test(name)) return `${[...names.keys()].indexOf(point) + store.firstNumber} ${name}`;
  // Names that a file numbered from 1 need no offset.
  return name === `${point}` ? `${point + store.firstNumber}` : name;
}

export function toggleNumbering() {
  store.firstNumber = 1 - store.firstNumber;
  document.cookie = `autoaam_first_number=${store.firstNumber}; path=/; max-age=31536000; samesite=strict`;
  store.redraw();
}

// The points of the curve that `point` is on, if any.
export function getCurve(point) {
  const names = getPointNames(), curve = store.state.curves.find(curve => curve.includes(point))?.filter(other => names.has(other));
  return curve?.length > 1 ? curve : null;
}

// Returns the annotated position, or else the predicted one.
export function getPosition(image, point) {
  const position = image.marks[point] ?? image.predicted[point];
  return isPosition(position) ? position.slice(0, 2) : null;
}

export const getPositions = image => Object.keys({...image.predicted, ...image.marks})
  .map(point => ({point: +point, position: getPosition(image, point), isManual: point in image.marks && !image.accepted[point]})).filter(({position}) => position);

// Selects the next unannotated point. On the first image, each click adds a point.
export function selectNextPoint(after = -1) {
  const unannotated = [...getPointNames().keys()].filter(point => !(point in store.image.marks));
  const isFirst = !setup.repeat && !store.state.automatic && store.state.marked.every(index => index === store.image.index);
  store.selectedPoint = unannotated.find(point => point > after) ?? unannotated[0] ?? (isFirst ? getNewPointId() : null);
}

export function selectPoint(point) {
  store.selectedPoint = point;
  store.redraw();
  selectGuide();
}

export function applyToImage(image, {changes = [], leftOut: excluded = {}, scales = {}}) {
  for (const {point, after, accepted} of changes.filter(change => change.image === image.index)) {
    if (after) image.marks[point] = after;
    else delete image.marks[point];
    image.accepted[point] = accepted;
  }
  image.excluded = excluded[image.index] ?? image.excluded;
  if (image.index in scales) image.scale = scales[image.index];
}

// Shows an edit's curves, unit and new points before the server has saved them.
export function applyToState({curves, scaleUnit, names = {}, declared = {}}) {
  const {state} = store, points = new Map(state.points);
  for (const [point, isDeclared] of Object.entries(declared)) {
    if (!isDeclared) points.delete(+point);
    else if (point in names) points.set(+point, names[point]);
  }
  Object.assign(state, {points: [...points], curves: curves ?? state.curves, scaleUnit: scaleUnit ?? state.scaleUnit});
}

export async function fetchImages(indices) {
  const completedCount = editQueue.completedCount;
  const images = await fetchJson(`images/${indices}`);
  if (completedCount !== editQueue.completedCount) return fetchImages(indices);  // the response may predate that edit
  for (const image of images) for (const edit of editQueue.edits) applyToImage(image, edit);
  return images;
}

let guides = [];
function selectGuide() {
  const candidates = guides.filter(image => isPosition(image.marks[store.selectedPoint]));
  const guide = candidates.find(image => image.index !== store.image.index) ?? candidates[0] ?? guides[0] ?? null;
  if (guide === store.guide) return;
  store.guide = guide;
  store.redraw();
}

// An image is decoded before it is shown, so that it changes together with its points.
const overviewCache = new Map();
function loadOverview(index) {
  const overview = overviewCache.get(index) ?? Object.assign(new Image(), {src: `overview/${index}`});
  overviewCache.delete(index);
  overviewCache.set(index, overview);
  if (overviewCache.size > 8) overviewCache.delete(overviewCache.keys().next().value);
  return overview.decode().then(() => overview, () => { overviewCache.delete(index); });
}

export function getNextIndex(indices) {
  return indices[(indices.indexOf(store.requestedIndex) + 1) % indices.length];
}

async function prefetchNeighbours(index) {
  for (const next of new Set([index + 1, getNextIndex(store.state.queue), index - 1])) {
    if (store.requestedIndex === index && next in setup.names) await loadOverview(next);
  }
}

async function loadImage(index) {
  const [[image], overview] = await Promise.all([fetchImages([index]), loadOverview(index)]);
  Object.assign(store, {image, overview, tool: null});
  history.replaceState(null, "", `#${index}`);
  selectNextPoint();
  selectPoint(store.selectedPoint);
  if (!overview) await fetchJson(`overview/${index}`);  // throws the server's error message
}

// While a slider is dragged, one image is requested at a time, and those in between are skipped.
let loading = null;
export function showImage(index) {
  store.requestedIndex = Math.max(0, Math.min(index, setup.names.length - 1));
  loading ??= Promise.resolve().then(async () => {
    while (isLoading()) {
      const index = store.requestedIndex;
      await loadImage(index).catch(error => {
        showToast(toSentence(error.message));
        if (store.image?.index === index) return;
        // An unreadable image can still be excluded or skipped.
        store.image = {index, size: [1, 1], time: null, marks: {}, accepted: {}, predicted: {}, excluded: store.state.status[index] === "left out"};
        store.overview = null;
        selectPoint(null);
      });
    }
    loading = null;
    prefetchNeighbours(store.requestedIndex);
  });
  return loading;
}

const isOlder = (revision, other) => revision.split(".").some((part, i) => +part < +other.split(".")[i]);

export async function refreshState(force = false) {
  const state = await fetchJson(`state?known=${force ? "" : store.state?.revision}`);
  if (store.state && isOlder(state.revision, store.state.revision)) return;
  store.state = {...store.state, ...state};
  if (state.points) {
    editQueue.edits.forEach(applyToState);
    const [updatedImage] = store.overview ? await fetchImages([store.image.index]) : [];
    if (updatedImage && store.image.index === updatedImage.index) {
      store.image = updatedImage;
      if (store.selectedPoint !== getNewPointId() && !getPointNames().has(store.selectedPoint)) selectNextPoint();
    }
    guides = state.marked.length ? await fetchImages(state.marked.slice(0, MAX_GUIDE_COUNT)) : [];
  }
  if (store.image) selectPoint(store.selectedPoint);
}
