// The tools that take several clicks: a curve and a scale bar.
import {fetchJson} from "./api.js";
import {handleSubmit} from "./dialogs.js";
import {$, showToast} from "./dom.js";
import {commitEdit, setCurve} from "./editing.js";
import {getDistance, resample, sampleSpline} from "./spline.js";
import {getCurve, isLoading, getLabel, getNewPointId, getPointNames, getPosition, store} from "./store.js";

const MILLIMETRES = {"µm": 1e-3, mm: 1, cm: 10, m: 1e3};

// `finish` gets the clicks, after Enter or when there are `maxCount`.
function startTool(prompt, finish, maxCount = Infinity) {
  if (isLoading() || !store.overview) return;
  store.tool = {prompt, finish, maxCount, clicks: []};
  store.redraw();
}

export function cancelTool() {
  store.tool = null;
  store.redraw();
}

export function finishTool() {
  const {clicks, finish} = store.tool;
  if (clicks.length < 2) return showToast("Click at least two points, or press Esc.");
  cancelTool();
  finish(clicks);
}

export function addClick(position) {
  const {clicks, maxCount} = store.tool;
  if (!clicks.length || getDistance(position, clicks.at(-1)) > 0) clicks.push(position);
  if (clicks.length === maxCount) finishTool();
  else store.redraw();
}

export function removeClick() {
  store.tool.clicks.pop();
  store.redraw();
}

function redrawCurve(curve, clicks) {
  const positions = resample(sampleSpline(clicks), curve.length);
  const current = curve.map(point => getPosition(store.image, point));
  const getError = candidate => candidate.reduce((sum, position, i) => sum + getDistance(position, current[i]), 0);
  // A curve that is clearly drawn from its other end is reversed.
  if (current.every(Boolean) && 2 * getError(positions.toReversed()) < getError(positions)) positions.reverse();
  setCurve(curve, positions);
}

function addCurve(clicks) {
  handleSubmit("new-curve", () => {
    const curve = [], names = [...getPointNames().values()];
    for (let point = getNewPointId(); curve.length < +$("curve-count").value; point++) if (!names.includes(`${point}`)) curve.push(point);
    setCurve(curve, resample(sampleSpline(clicks), curve.length), true);
    return [`Added a curve of ${curve.length} points.`];
  });
  $("new-curve").showModal();
  $("curve-count").select();
}

export function startCurve() {
  const curve = getCurve(store.selectedPoint);
  if (!curve) return startTool("Click along a new curve, then press Enter.", addCurve);
  startTool(`Click along the curve from point ${getLabel(curve[0])} to ${getLabel(curve.at(-1))}, then press Enter.`, clicks => redrawCurve(curve, clicks));
}

function openScaleDialog(clicks) {
  const {index, scale: current} = store.image, {scaleUnit, hasScales} = store.state;
  if (scaleUnit) $("scale-unit").value = scaleUnit;
  $("scale-warning").hidden = !hasScales || !!scaleUnit;
  handleSubmit("scale", async () => {
    const unit = scaleUnit || $("scale-unit").value, scope = $("scale-scope").value;
    const scale = $("scale-length").value * MILLIMETRES[$("scale-unit").value] / MILLIMETRES[unit] / getDistance(...clicks);
    if (!(scale > 0)) throw new Error("the length must be above zero");
    const candidates = scope === "one" ? {[index]: current} : await fetchJson(`scales/${index}`);
    const before = Object.entries(candidates).filter(([other]) => scope !== "later" || +other >= index);
    commitEdit({scales: Object.fromEntries(before.map(([other]) => [other, scale])), scaleUnit: unit}, {scales: Object.fromEntries(before), scaleUnit});
    return [`A pixel is ${scale.toPrecision(4)} ${unit} in ${before.length === 1 ? "this image" : `${before.length} images`}.`];
  });
  $("scale").showModal();
  $("scale-length").select();
}

export const startScale = () => startTool("Click the two ends of a known length.", openScaleDialog, 2);
