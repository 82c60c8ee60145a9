import {setup} from "./api.js";
import {bindCommands} from "./commands.js";
import {$, sleep} from "./dom.js";
import {flushEdits, editQueue} from "./edit-queue.js";
import {drawPanels} from "./panels.js";
import {applyDisplayFilter, drawViewer} from "./viewer.js";
import {refreshState, showImage, store} from "./store.js";

const POLL_INTERVAL = 500;  // ms

$("title").textContent = setup.title;
document.title = `${setup.title} - autoaam review`;
$("slider").max = setup.names.length - 1;
$("slider").oninput = () => showImage(+$("slider").value);
$("contrast").oninput = $("brightness").oninput = applyDisplayFilter;
store.redraw = () => { drawViewer(); drawPanels(); };

const pollState = force => refreshState(force).catch(error => { $("stage").textContent = `Not connected: ${error.message}`; });
editQueue.onEmpty = () => pollState(true);

await refreshState(true);
await showImage(/^#\d+$/.test(location.hash) ? +location.hash.slice(1) : store.state.queue[0] ?? 0);
bindCommands();
flushEdits();
document.body.dataset.ready = "";
while (true) {
  await sleep(POLL_INTERVAL);
  await pollState();
}
