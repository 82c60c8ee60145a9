// Edit operations, with undo and redo.
import {fetchJson, setup} from "./api.js";
import {showToast} from "./dom.js";
import {editQueue, enqueueEdit} from "./edit-queue.js";
import {selectNextPoint, applyToImage, applyToState, selectPoint, isLoading, getLabel, getNewPointId, getNextIndex, getPointNames, getPosition, showImage, store} from "./store.js";

// Entries are {edit, inverse, index, selectedPoint}. `setup.history` has the edits from before the page load.
export const undoStack = setup.history.map(([edit, inverse]) => ({
  edit, inverse, index: edit.changes[0]?.image ?? +(Object.keys({...edit.leftOut, ...edit.scales})[0] ?? 0), selectedPoint: edit.changes[0]?.point ?? null,
}));
const redoStack = [];

const invertChanges = changes => changes.map(change => ({...change, before: change.after, after: change.before, accepted: change.wasAccepted, wasAccepted: change.accepted}));
const createChange = (point, after, accepted = false) => ({
  image: store.image.index, point, before: store.image.marks[point] ?? null, after, wasAccepted: store.image.accepted[point], accepted,
});

export function pushUndo(edit, inverse = {changes: invertChanges(edit.changes)}) {
  undoStack.push({edit, inverse, index: store.image.index, selectedPoint: store.selectedPoint});
  redoStack.length = 0;
}

export function commitEdit(edit, inverse) {
  pushUndo(edit, inverse);
  applyToImage(store.image, edit);
  applyToState(edit);
  enqueueEdit(edit);
}

editQueue.onRejected = edit => {
  const index = undoStack.findIndex(entry => entry.edit === edit);
  if (index >= 0) undoStack.splice(index, 1);
};

async function replayEdit(from, to, direction) {
  const entry = from.pop();
  if (!entry) return;
  to.push(entry);
  applyToImage(store.image, entry[direction]);
  applyToState(entry[direction]);
  enqueueEdit({...entry[direction], isUndo: direction === "inverse"});
  await showImage(entry.index);
  if (direction === "edit") selectNextPoint(entry.selectedPoint);
  selectPoint(direction === "edit" ? store.selectedPoint : entry.selectedPoint);
}

export const undo = () => replayEdit(undoStack, redoStack, "inverse");
export const redo = () => replayEdit(redoStack, undoStack, "edit");

// `mark` is a position, "hidden" or null.
export function setMark(point, mark, shouldAdvance = false) {
  if (point === null || isLoading() || !store.overview) return;
  store.selectedPoint = point;
  commitEdit({changes: [createChange(point, Array.isArray(mark) ? mark.map(value => +value.toFixed(2)) : mark)]});
  if (shouldAdvance) selectNextPoint(point);
  selectPoint(store.selectedPoint);
}

// A new curve adds its points.
export function setCurve(curve, positions, isNew = false) {
  const changes = curve.map((point, i) => createChange(point, positions[i].map(value => +value.toFixed(2))));
  const {curves} = store.state;
  commitEdit({changes, ...isNew && {curves: [...curves, curve]}}, {changes: invertChanges(changes), ...isNew && {curves}});
  selectNextPoint(curve.at(-1));
  selectPoint(store.selectedPoint);
}

export function toggleHidden() {
  if (!getPointNames().has(store.selectedPoint)) return showToast("Mark a new point where it can be seen, before hiding it elsewhere.");
  const isHidden = store.image.marks[store.selectedPoint] === "hidden";
  setMark(store.selectedPoint, isHidden ? null : "hidden", !isHidden);
}

export function nudgePoint(x, y) {
  const position = getPosition(store.image, store.selectedPoint);
  if (position) setMark(store.selectedPoint, [position[0] + x, position[1] + y]);
}

function showNextQueued() {
  const {index} = store.image;
  const next = getNextIndex(store.state.queue) ?? index;
  store.state.queue = store.state.queue.filter(other => other !== index);
  if (next === index) showToast("The queue is empty.");
  selectPoint(null);
  showImage(next);
}

export function acceptImage() {
  if (isLoading() || !getPointNames().size) return;
  const {image} = store;
  const unannotated = [...getPointNames().keys()].filter(point => !(point in image.marks));
  const missing = unannotated.find(point => !getPosition(image, point));
  if (missing !== undefined) return showToast(`Point ${getLabel(missing)} has no position. Click it, or press H if it is hidden.`);
  const changes = unannotated.map(point => createChange(point, getPosition(image, point), true));
  const getExclusion = flag => image.excluded ? {[image.index]: flag} : {};
  if (changes.length || image.excluded) commitEdit({changes, leftOut: getExclusion(false)}, {changes: invertChanges(changes), leftOut: getExclusion(true)});
  showNextQueued();
}

export function toggleExcluded() {
  if (isLoading()) return;
  const {index, excluded} = store.image;
  commitEdit({leftOut: {[index]: !excluded}}, {leftOut: {[index]: excluded}});
  if (excluded) store.redraw();
  else showNextQueued();
}

export function renamePoint(name) {
  commitEdit({names: {[store.selectedPoint]: name}}, {names: {[store.selectedPoint]: getPointNames().get(store.selectedPoint)}});
}

// The points take the names in order, and each further name adds a point.
export function namePoints(names) {
  const current = getPointNames(), ids = [...current.keys()], first = getNewPointId();
  const edit = {changes: [], names: {}, declared: {}}, inverse = {changes: [], names: {}, declared: {}};
  names.forEach((name, i) => {
    const point = ids[i] ?? first + i - ids.length;
    [edit.names[point], inverse.names[point]] = [name, current.get(point) ?? `${point}`];
    if (!current.has(point)) [edit.declared[point], inverse.declared[point]] = [true, false];
  });
  commitEdit(edit, inverse);
  selectNextPoint();
  selectPoint(store.selectedPoint);
}

export async function removePoint() {
  const point = store.selectedPoint;
  if (!getPointNames().has(point)) return;
  const changes = await fetchJson(`removal/${point}`);
  showToast(`Point ${getLabel(point)} was removed from every image. Z brings it back.`);
  commitEdit({changes, declared: {[point]: false}}, {changes: invertChanges(changes), declared: {[point]: true}});
}
