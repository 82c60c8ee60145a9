// The queue of edits that the server has not saved yet. It persists across a reload.
import {fetchJson, setup} from "./api.js";
import {$, sleep, toSentence, showToast} from "./dom.js";

const STORAGE_KEY = `autoaam ${setup.identity}`;
const REJECTED_STATUSES = [400, 409];
const RETRY_INTERVAL = 1000;  // ms

export const editQueue = {
  edits: JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "[]"),
  completedCount: 0,  // of edits that were saved or rejected
  onRejected() {},
  onEmpty() {},
};
let isSending = false;

function showSaveStatus(error) {
  $("saved").textContent = error ? "Not saved" : editQueue.edits.length ? "Saving" : "All marks saved";
  $("unsaved").hidden = !error;
  if (!error) return;
  const remedy = error.status === 507 ? "they will be saved as soon as the run is writable"
    : `start autoaam review again with --port ${location.port}, and open its address here`;
  $("unsaved").textContent = `Your latest marks are not saved. ${toSentence(error.message)} Keep this tab open: ${remedy}.`;
}

function persistEdits() {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(editQueue.edits));
  } catch {
    sessionStorage.removeItem(STORAGE_KEY);  // over the quota; `beforeunload` still asks for confirmation
  }
}

export async function flushEdits() {
  if (isSending) return;
  isSending = true;
  while (editQueue.edits.length) {
    try {
      await fetchJson("edit", editQueue.edits[0]);
    } catch (error) {
      if (!REJECTED_STATUSES.includes(error.status)) {
        showSaveStatus(error);
        await sleep(RETRY_INTERVAL);
        continue;
      }
      showToast(toSentence(error.message));
      editQueue.onRejected(editQueue.edits[0]);
    }
    editQueue.edits.shift();
    editQueue.completedCount++;
    persistEdits();
  }
  isSending = false;
  showSaveStatus();
  editQueue.onEmpty();
}

export async function waitUntilSaved() {
  while (editQueue.edits.length) {
    if (!$("unsaved").hidden) throw new Error("your latest marks are not saved");
    await sleep(50);
  }
}

export function enqueueEdit(edit) {
  editQueue.edits.push(edit);
  persistEdits();
  if (!isSending) showSaveStatus();
  flushEdits();
}

addEventListener("beforeunload", event => editQueue.edits.length && event.preventDefault());
