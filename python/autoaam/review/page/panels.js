// The panels around the viewer: the heading, the queue, the error estimate and the point list.
import {setup} from "./api.js";
import {$, updateChildren, createHtml, formatPixels, toSentence, createSvg} from "./dom.js";
import {undoStack} from "./editing.js";
import {createDetail, createThumbnail} from "./thumbnail.js";
import {selectPoint, getCurve, getLabel, getPointNames, showImage, store} from "./store.js";

const MAX_QUEUE_ROWS = 100;
const noun = setup.sequence ? "frame" : "image";
const formatCount = count => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const getButton = name => document.querySelector(`[data-command=${name}]`);
export const getTitle = index => (/^\d+$/.test(setup.names[index]) ? `${toSentence(noun).slice(0, -1)} ` : "") + setup.names[index];
export const createStatus = index => createHtml("span", {"data-status": store.state.status[index]}, store.state.status[index]);

function drawHeading() {
  const {state, image} = store;
  $("name").textContent = $("name").title = getTitle(image.index);
  updateChildren($("status"), [createStatus(image.index)]);
  $("slider").value = store.requestedIndex;
  $("position").value = `${image.index + 1} of ${setup.names.length}` + (image.time === null ? "" : `, ${image.time.toFixed(2)} s`);
  $("pixel-size").textContent = image.scale ? `1 px = ${image.scale.toPrecision(4)} ${state.scaleUnit}` : "";
  $("stage").textContent = state.job?.[0] ?? (state.automatic && !state.problem ? (state.behind ? "Update waiting" : "Up to date") : "");
  Object.assign($("progress"), {hidden: !state.job, value: state.job?.[1] ?? 0});
  getButton("toggleExcluded").firstChild.data = image.excluded ? "Put back" : "Leave out";
  getButton("build").firstChild.data = state.built ? "Update" : "Build";
  getButton("build").hidden = setup.repeat || (state.automatic && !state.problem);
  getButton("build").disabled = !state.marked.length || !!state.job;
  getButton("build").classList.toggle("primary", state.marked.length > 0);
  getButton("accept").disabled = !getPointNames().size;
  getButton("undo").disabled = !undoStack.length;
}

function createErrorChart(errors) {
  if (errors.length < 2) return [];
  const [[first], [last]] = [errors[0], errors.at(-1)];
  const maxError = Math.max(...errors.map(([, error]) => error)) || 1;
  const vertices = errors.map(([count, error]) => [4 + 212 * (count - first) / (last - first), 48 - 44 * error / maxError]);
  return [
    createSvg("polyline", {points: vertices.join(" ")}),
    ...vertices.map(([cx, cy], i) => createSvg("circle", {cx, cy, r: 2.5}, createSvg("title", {}, `${formatPixels(errors[i][1])} with ${formatCount(errors[i][0])}`))),
    createSvg("text", {x: 0, y: 62}, `${first} marked: ${formatPixels(errors[0][1])}`),
    createSvg("text", {x: 220, y: 62, "text-anchor": "end"}, `${last} marked`),
  ];
}

function drawQueue() {
  const {state} = store;
  $("error").textContent = state.error === null ? "" : formatPixels(state.error);
  $("error-caption").textContent = setup.repeat ? "Not estimated for repeated marks." : state.error === null ? `It needs two marked ${noun}s${state.built ? "" : " and a build"}.` : `with ${state.marked.length} marked`;
  updateChildren($("error-chart"), createErrorChart(state.errors));
  updateChildren($("notes"), [
    ...state.problem ? [createHtml("p", {class: "error-message"}, `The update failed, but your marks are saved. ${toSentence(state.problem)}`)] : [],
    ...[...state.notes, ...state.disputes].map(text => createHtml("p", {}, text)),
  ]);
  const createImageButton = (index, ...children) => createHtml("button", {"data-index": index, "aria-current": index === store.image.index, title: setup.names[index], onclick: () => showImage(index)}, ...children);
  $("suggestions").hidden = !state.suggested.length;
  updateChildren($("suggested"), state.suggested.map(index => createImageButton(index, setup.names[index])));
  $("queue-title").textContent = state.built ? "Queue, worst first" : "Queue";
  $("queued").textContent = state.queue.length.toLocaleString("en");
  updateChildren($("queue"), state.queue.slice(0, MAX_QUEUE_ROWS).map(index => createImageButton(index, createHtml("span", {class: "name"}, getTitle(index)), createStatus(index))));
}

function getPrompt(names) {
  const {state, image, selectedPoint} = store;
  if (store.tool) return `${store.tool.prompt} Esc cancels.`;
  if (!names.size) return "Paste the points' names with Q, or click the points in turn on the object.";
  if (selectedPoint === null) return state.automatic || setup.repeat ? "Every point is marked. Enter goes to the next in the queue." : `Press Enter for another ${noun}, or B to build. Three to five are a good start.`;
  if (!names.has(selectedPoint)) return `Click to add point ${getLabel(selectedPoint)}, or press Enter if those are all.`;
  if (getCurve(selectedPoint)) return `Point ${getLabel(selectedPoint)} is on a curve: press U and click along it, or place this point alone.`;
  const isPredicted = selectedPoint in image.predicted && !(selectedPoint in image.marks);
  return isPredicted ? `Drag a wrong point, or click to place “${getLabel(selectedPoint)}”.` : `Click to place “${getLabel(selectedPoint)}”, or press H if it is hidden.`;
}

let scrolledTo = null;
function drawPoints() {
  const {image, selectedPoint, guide} = store, names = getPointNames();
  $("prompt").textContent = getPrompt(names);
  const view = guide && createThumbnail({...guide, predicted: {}}, "overview", 0.15, selectedPoint);
  if (view) $("guide").setAttribute("viewBox", view.viewBox);
  updateChildren($("guide"), view?.children ?? []);
  const detail = view && createDetail(guide, view, selectedPoint);
  if (detail) $("detail").setAttribute("viewBox", detail.viewBox);
  updateChildren($("detail"), detail?.children ?? []);
  for (const id of ["guide", "detail"]) $(id).classList.toggle("visible", store.state.marked.length > 0);

  function createPointStatus(point) {
    const [mark, radius] = [image.marks[point], image.predicted[point]?.[2]];
    if (image.accepted[point]) return createHtml("span", {"data-status": "accepted"}, "accepted");
    if (mark) return mark === "hidden" ? createHtml("span", {class: "muted"}, "hidden") : createHtml("span", {"data-status": "marked"}, "marked");
    return createHtml("span", {class: "predicted"}, radius ? `± ${formatPixels(radius)}` : "");
  }
  updateChildren($("points"), [...names.keys()].map(point => createHtml(
    "button", {"aria-current": point === selectedPoint, onclick: () => selectPoint(point), ondblclick: () => getButton("rename").click()},
    createHtml("span", {class: "name"}, getLabel(point, names)), createPointStatus(point))));
  if (scrolledTo !== selectedPoint) $("points").querySelector("[aria-current=true]")?.scrollIntoView({block: "nearest"});
  scrolledTo = selectedPoint;
}

export function drawPanels() {
  drawHeading();
  drawQueue();
  drawPoints();
}
