// The dialogs for point names, import and export.
import {fetchJson, request, setup} from "./api.js";
import {$, createHtml, toSentence, showToast} from "./dom.js";
import {namePoints, pushUndo, renamePoint} from "./editing.js";
import {waitUntilSaved} from "./edit-queue.js";
import {selectNextPoint, selectPoint, getPointNames, refreshState, store} from "./store.js";

// `action` returns the messages for a toast. If it throws, the dialog stays open and shows the error.
export function handleSubmit(id, action) {
  const errorMessage = $(id).querySelector(".error-message");
  let isSubmitting = false;
  $(id).onsubmit = async event => {
    event.preventDefault();
    if (isSubmitting) return;
    isSubmitting = true;
    try {
      errorMessage.textContent = "";
      await waitUntilSaved();
      const messages = await action();
      $(id).close();
      showToast(messages.join(" "));
    } catch (error) {
      errorMessage.textContent = toSentence(error.message);
    }
    isSubmitting = false;
  };
}

const readBase64 = file => new Promise((resolve, reject) => {
  const reader = new FileReader();
  reader.onload = () => resolve(reader.result.split(",").at(-1));
  reader.onerror = () => reject(reader.error);
  reader.readAsDataURL(file);
});

handleSubmit("load", async () => {
  const isMedia = file => /^(image|video)\//.test(file.type);
  const files = [...$("load-files").files, ...[...$("load-directory").files].filter(file => !isMedia(file))];
  if (!files.length) throw new Error("choose a file or a directory");
  const entries = await Promise.all(files.map(async file => [file.webkitRelativePath || file.name, await readBase64(file)]));
  const {changes, notes} = await fetchJson("load", {
    files: Object.fromEntries(entries),
    origin: $("origin").value ? +$("origin").value : null,
    yAxis: $("y-axis").value || null,
  });
  if (changes.length) pushUndo({changes});
  const replacedCount = changes.filter(change => change.before).length;
  $("load").firstElementChild.reset();
  await refreshState();
  selectNextPoint();
  selectPoint(store.selectedPoint);
  return [`Loaded ${changes.length} marks.`, ...replacedCount ? [`${replacedCount} replaced earlier ones; Z undoes that.`] : [], ...notes];
});

handleSubmit("export", async () => {
  const response = await request(`export/${$("format").value}`);
  const {name, notes} = JSON.parse(response.headers.get("Autoaam-Export"));
  createHtml("a", {href: URL.createObjectURL(await response.blob()), download: name}).click();
  return [`Downloaded ${name}.`, ...notes];
});
$("format").append(...setup.formats.map(format => new Option(format)), new Option("csv, with only my annotations", "marks"));

$("rename").onsubmit = () => renamePoint($("new-name").value);

handleSubmit("names", async () => {
  const text = $("name-list").value.trim();
  const names = text.split(/[\n\t]/.test(text) ? /[\n\t]/ : /[,;]/).map(name => name.trim()).filter(Boolean);
  if (new Set(names.map(name => name.toLowerCase())).size < names.length) throw new Error("two of the names are the same");
  namePoints(names);
  return [`Named ${names.length} points.`];
});

export function openNames() {
  $("name-list").value = [...getPointNames().values()].join("\n");
  $("names").showModal();
  $("name-list").select();
}

export function openRename() {
  // After a click that added a point, rename that point.
  if (!getPointNames().has(store.selectedPoint)) selectPoint([...getPointNames().keys()].at(-1) ?? store.selectedPoint);
  if (!getPointNames().size) return;
  $("new-name").value = getPointNames().get(store.selectedPoint);
  $("rename").showModal();
  $("new-name").select();
}
