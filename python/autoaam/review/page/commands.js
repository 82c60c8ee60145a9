// The command table, which defines the shortcuts, the button handlers and the help dialog.
import {fetchJson} from "./api.js";
import {openNames, openRename} from "./dialogs.js";
import {$, createHtml, toSentence, showToast} from "./dom.js";
import * as editing from "./editing.js";
import {waitUntilSaved} from "./edit-queue.js";
import {openGallery} from "./gallery.js";
import * as tools from "./tools.js";
import * as viewer from "./viewer.js";
import {selectPoint, getNewPointId, getNextIndex, getPointNames, refreshState, showImage, toggleNumbering, store} from "./store.js";

const DIRECTIONS = [[0, -1], [-1, 0], [0, 1], [1, 0]];
const KEY_LABELS = {ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", " ": "Space", Backspace: "⌫", Escape: "Esc"};
const getSign = keyIndex => keyIndex ? 1 : -1;

function stepSelection(offset) {
  const pointIds = [...getPointNames().keys()], index = pointIds.indexOf(store.selectedPoint);
  if (pointIds.length) selectPoint(pointIds.at(index < 0 ? Math.min(offset, 0) : (index + offset) % pointIds.length));
}

function stepSlider(id, offset) {
  $(id).stepUp(offset);
  viewer.applyDisplayFilter();
}

async function requestBuild() {
  await waitUntilSaved();
  await fetchJson("build", {});
  await refreshState(true);
}

const accept = () => store.tool ? tools.finishTool() : editing.acceptImage();

function resetView() {
  $("contrast").value = $("brightness").value = 0;
  viewer.applyDisplayFilter();
  viewer.fitView("whole");
}

// [keys, description, handler]. The handler gets the key's index in `keys`, and a multiplier: 10 with Shift, else 1.
const COMMANDS = {
  accept: [["Enter"], "Accept this image's points, and go to the next in the queue", accept],
  skip: [[" "], "Next in the queue", () => showImage(getNextIndex(store.state.queue) ?? store.requestedIndex)],
  suggested: [["m"], "Next of the most useful to mark", () => showImage(getNextIndex(store.state.suggested) ?? store.requestedIndex)],
  toggleExcluded: [["x"], "Leave this image out, or put it back", editing.toggleExcluded],
  previous: [["ArrowLeft"], "Previous image; ten with Shift", (_, multiplier) => showImage(store.requestedIndex - multiplier)],
  next: [["ArrowRight"], "Next image; ten with Shift", (_, multiplier) => showImage(store.requestedIndex + multiplier)],
  ends: [["Home", "End"], "First or last image", keyIndex => showImage(keyIndex ? Infinity : 0)],
  gallery: [["c"], "Contact sheet of all images", openGallery],
  select: [["ArrowUp", "ArrowDown"], "Select a point", keyIndex => stepSelection(getSign(keyIndex))],
  nudge: [[..."wasd"], "Move the point; further with Shift", (keyIndex, multiplier) => editing.nudgePoint(...DIRECTIONS[keyIndex].map(component => component * multiplier * viewer.getScreenPixelSize()))],
  place: [["p"], "Place the point in the middle of the view", () => store.tool ? tools.addClick(viewer.getCentre()) : editing.setMark(store.selectedPoint, viewer.getCentre(), true)],
  hide: [["h"], "The point is hidden here; go to the next", editing.toggleHidden],
  clear: [["Backspace", "Delete"], "Delete the point's mark", () => store.tool ? tools.removeClick() : store.selectedPoint in store.image.marks && editing.setMark(store.selectedPoint, null)],
  add: [["n"], "New point", () => selectPoint(getNewPointId())],
  rename: [["r"], "Rename the point", openRename],
  names: [["q"], "Name all the points from a list", openNames],
  numbering: [["1"], "Number the points from 1, or from 0", toggleNumbering],
  curve: [["u"], "Draw the selected point's curve, or a new one", tools.startCurve],
  scale: [["g"], "Set the scale from a known length", tools.startScale],
  cancel: [["Escape"], "Cancel the curve or the scale bar", tools.cancelTool],
  remove: [["#"], "Remove the point from every image", editing.removePoint],
  undo: [["z"], "Undo; also with Ctrl", (_, multiplier) => store.tool ? tools.removeClick() : multiplier > 1 ? editing.redo() : editing.undo()],
  redo: [["y"], "Redo", editing.redo],
  zoom: [["-", "+", "="], "Zoom out or in", keyIndex => viewer.zoomBy(getSign(keyIndex))],
  pan: [[..."ijkl"], "Pan", keyIndex => viewer.panBy(...DIRECTIONS[keyIndex])],
  focus: [["f"], "Zoom to the points, on the next images too", () => viewer.fitView("points")],
  reset: [["0"], "Reset the zoom, contrast and brightness", resetView],
  contrast: [["[", "]"], "Less or more contrast", keyIndex => stepSlider("contrast", getSign(keyIndex))],
  brightness: [[",", "."], "Darker or brighter", keyIndex => stepSlider("brightness", getSign(keyIndex))],
  labels: [["t"], "Show or hide the labels", viewer.toggleLabels],
  visibility: [["v"], "Show or hide the points", () => $("viewer").classList.toggle("no-points")],
  build: [["b"], "Build, or update now", requestBuild],
  load: [["o"], "Load marks", () => $("load").showModal()],
  export: [["e"], "Export points", () => $("export").showModal()],
  help: [["?"], "This list", () => $("help").showModal()],
};

async function runCommand(action, keyIndex = 0, multiplier = 1) {
  try {
    await action(keyIndex, multiplier);
  } catch (error) {
    showToast(toSentence(error.message));
  }
}

const createKeyLabel = key => createHtml("kbd", {}, KEY_LABELS[key] ?? key[0].toUpperCase() + key.slice(1));

export function bindCommands() {
  for (const [keys, description] of Object.values(COMMANDS)) {
    $("keys").append(createHtml("div", {}, createHtml("dt", {}, ...keys.flatMap(key => [createKeyLabel(key), " "])), createHtml("dd", {}, description)));
  }
  for (const button of document.querySelectorAll("[data-command]")) {
    const [keys, description, action] = COMMANDS[button.dataset.command];
    button.append(" ", createKeyLabel(keys[0]));
    Object.assign(button, {title: description, onclick: () => runCommand(action)});
  }
  // A button that was clicked must not keep the focus, or Enter would press it again.
  addEventListener("mousedown", event => event.target.closest("button") && event.preventDefault());
  addEventListener("keydown", event => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const hasModifier = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph") && !"zy".includes(key);
    const isButtonPress = event.target.matches("button") && ["Enter", " "].includes(key);
    const [keys, , action] = Object.values(COMMANDS).find(([keys]) => keys.includes(key)) ?? [];
    if (!action || hasModifier || isButtonPress || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    // Key repeat must not accept or exclude images that were never displayed.
    if (!(event.repeat && [accept, editing.toggleExcluded].includes(action))) runCommand(action, keys.indexOf(key), event.shiftKey ? 10 : 1);
  });
}
