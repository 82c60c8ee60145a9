// The paginated gallery of all images (the contact sheet).
import {setup} from "./api.js";
import {$, createHtml, createSvg} from "./dom.js";
import {createThumbnail} from "./thumbnail.js";
import {createStatus, getTitle} from "./panels.js";
import {fetchImages, showImage, store} from "./store.js";

const PAGE_SIZE = 60;
let order = [], pageStart = 0;

function createCell(image) {
  const {index} = image, {viewBox, children} = createThumbnail(image, "thumbnail", 0.4);
  const openImage = () => { $("gallery").close(); showImage(index); };
  return createHtml("button", {class: "cell", title: setup.names[index], "aria-current": index === store.image.index, onclick: openImage},
    createSvg("svg", {viewBox}, ...children), createHtml("span", {}, getTitle(index)), createStatus(index));
}

async function showPage(start) {
  if (start < 0 || start >= order.length) return;
  pageStart = start;
  const indices = order.slice(start, start + PAGE_SIZE);
  $("gallery-range").value = `${start + 1} to ${start + indices.length} of ${order.length}`;
  $("gallery-previous").hidden = $("gallery-next").hidden = order.length <= PAGE_SIZE;
  // One image that cannot be read must not blank the page.
  const createPlaceholder = index => ({index, size: [1, 1], marks: {}, accepted: {}, predicted: {}});
  const fetchOrPlaceholder = index => fetchImages([index]).then(([image]) => image, () => createPlaceholder(index));
  const images = await fetchImages(indices).catch(() => Promise.all(indices.map(fetchOrPlaceholder)));
  if (pageStart === start && $("gallery").open) $("cells").replaceChildren(...images.map(createCell));
}

function sortImages() {
  const queued = $("gallery-order").value === "queue" ? store.state.queue : [];
  order = [...new Set([...queued, ...setup.names.keys()])];
  return showPage(queued.length ? 0 : store.image.index - store.image.index % PAGE_SIZE);
}

export function openGallery() {
  $("gallery").showModal();
  return sortImages();
}

$("gallery-order").onchange = sortImages;
$("gallery-previous").onclick = () => showPage(pageStart - PAGE_SIZE);
$("gallery-next").onclick = () => showPage(pageStart + PAGE_SIZE);
$("gallery").onclose = () => $("gallery").open || $("cells").replaceChildren();  // cancels pending thumbnail requests
$("gallery").onkeydown = event => {
  const id = {ArrowLeft: "gallery-previous", ArrowRight: "gallery-next"}[event.key];
  if (id && event.target !== $("gallery-order")) $(id).click();
};
