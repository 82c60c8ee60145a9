// The image viewer with its point markers. At zoom 0, one image pixel is one CSS pixel.
import {setup} from "./api.js";
import {$, createHtml} from "./dom.js";
import {setMark} from "./editing.js";
import {sampleSpline} from "./spline.js";
import {addClick} from "./tools.js";
import {selectPoint, getLabel, getPointNames, getPosition, getPositions, store} from "./store.js";

const MAX_ZOOM = 6;
const MAX_LABELLED_POINTS = 25;  // above this, only the selected point is labelled by default

// Pixel (0, 0) has its centre at 0, and y counts down.
const crs = L.extend({}, L.CRS.Simple, {transformation: new L.Transformation(1, 0.5, 1, 0.5)});
const map = L.map("viewer", {
  crs, minZoom: -10, maxZoom: MAX_ZOOM, zoomSnap: 0, zoomDelta: 0.5, wheelPxPerZoomLevel: 80, attributionControl: false,
  keyboard: false, doubleClickZoom: false, zoomAnimation: false, fadeAnimation: false, inertia: false,
});
const toLatLng = ([x, y]) => L.latLng(y, x);
const toPosition = ({lat, lng}) => [lng, lat];
const getBounds = ([width, height]) => L.latLngBounds(toLatLng([-0.5, -0.5]), toLatLng([width - 0.5, height - 0.5]));
const Tiles = L.TileLayer.extend({getTileUrl({x, y, z}) { return `tile/${this.options.index}/${-z}/${x}/${y}`; }});

const imageLayers = L.layerGroup().addTo(map);
const curveLayers = L.layerGroup().addTo(map);
const pointLayers = new Map();  // a marker and a ring for each point
let displayed = {}, draggedPoint = null, fitMode = "whole", hasLabels = null;
let clickedImageIndex = null;  // the image whose points are being clicked in turn

export const getScreenPixelSize = () => 2 ** -map.getZoom();
export const getCentre = () => toPosition(map.getCenter());
export const zoomBy = steps => { fitMode = null; map.setZoom(map.getZoom() + steps / 2); };
export const panBy = (x, y) => { fitMode = null; map.panBy([80 * x, 80 * y], {animate: false}); };

// `mode` is "whole" or "points". It applies to later images too, until the user pans or zooms.
export function fitView(mode) {
  const positions = mode === "points" ? getPositions(store.image).map(({position}) => toLatLng(position)) : [];
  const bounds = positions.length > 1 ? L.latLngBounds(positions).pad(0.35) : getBounds(store.image.size);
  map.fitBounds(bounds, {animate: false, padding: [8, 8]});
  fitMode = mode;
}

export function toggleLabels() {
  hasLabels = $("viewer").classList.contains("no-labels");
  drawViewer();
}

export function applyDisplayFilter() {
  const [contrast, brightness] = ["contrast", "brightness"].map(id => 2 ** $(id).value);
  map.getPane("tilePane").style.filter = `brightness(${brightness}) contrast(${contrast})`;
}

function drawImage() {
  const {index, size} = store.image;
  imageLayers.clearLayers();
  // Frames of one size keep the view; another photograph may have its object anywhere.
  if (fitMode || !setup.sequence || `${size}` !== `${displayed.size}`) fitView(fitMode ?? "whole");
  displayed = {index, size};
  if (!store.overview) return;
  const bounds = getBounds(size);
  imageLayers.addLayer(L.imageOverlay(store.overview, bounds, {pane: "tilePane", zIndex: 0}));
  const reduction = Math.max(...size) / setup.overview;
  if (!setup.tile || reduction <= 1) return;
  const minZoom = Math.ceil(0.25 - Math.log2(reduction));  // below this, the overview has enough resolution
  imageLayers.addLayer(new Tiles("", {index, bounds, tileSize: setup.tile, minZoom: Math.min(minZoom, 0), minNativeZoom: -4, maxNativeZoom: 0, maxZoom: MAX_ZOOM, keepBuffer: 1}));
}

function handleClick({originalEvent}) {
  const position = map.mouseEventToLatLng(originalEvent);
  if (originalEvent.detail > 1 || !getBounds(store.image.size).pad(0.1).contains(position)) return;  // a double click counts once
  if (store.tool) return addClick(toPosition(position));
  clickedImageIndex = store.image.index;
  setMark(store.selectedPoint, toPosition(position), true);
}

function addPointLayers(point, position) {
  const label = createHtml("span");
  const marker = L.marker(toLatLng(position), {icon: L.divIcon({className: "point", iconSize: [14, 14], html: label}), draggable: true, keyboard: false});
  let index;
  // While points are placed in sequence, a click on a marker places the next point instead of selecting.
  marker.on("click", event => point === store.selectedPoint || (clickedImageIndex === store.image.index && store.selectedPoint !== null) ? handleClick(event) : selectPoint(point));
  marker.on("contextmenu", event => { event.originalEvent.preventDefault(); selectPoint(point); });
  marker.on("dragstart", () => { [draggedPoint, index, clickedImageIndex] = [point, store.image.index, null]; selectPoint(point); });
  // Leaflet would offset the marker from the pointer by the drag's first step.
  marker.on("drag", ({originalEvent: event}) => marker.setLatLng(map.mouseEventToLatLng(event.touches?.[0] ?? event)));
  marker.on("dragend", () => {
    draggedPoint = null;
    if (index === store.image.index) setMark(point, toPosition(marker.getLatLng()));
    else drawViewer();
  });
  const created = {label, marker: marker.addTo(map), ring: L.circle(toLatLng(position), {radius: 0, className: "ring", interactive: false}).addTo(map)};
  pointLayers.set(point, created);
  return created;
}

function drawCurves() {
  const {image, state, tool} = store;
  const addLine = (positions, className) => positions.length > 1 && curveLayers.addLayer(L.polyline(positions.map(toLatLng), {className, interactive: false, smoothFactor: 0}));
  curveLayers.clearLayers();
  for (const curve of [...state.curves, ...state.outlines.map(outline => [...outline, outline[0]])]) {
    addLine(curve.map(point => getPosition(image, point)).filter(Boolean), "curve");
  }
  $("viewer").classList.toggle("drawing", !!tool);
  if (!tool) return;
  addLine(sampleSpline(tool.clicks), "curve draft");
  for (const click of tool.clicks) curveLayers.addLayer(L.circleMarker(toLatLng(click), {radius: 3, className: "curve draft", interactive: false}));
}

export function drawViewer() {
  const {image} = store, names = getPointNames();
  if (displayed.index !== image.index) drawImage();
  drawCurves();
  const visible = getPositions(image).filter(({point}) => names.has(point));
  for (const [point, {marker, ring}] of pointLayers) {
    if (point === draggedPoint || visible.some(other => other.point === point)) continue;
    marker.remove();
    ring.remove();
    pointLayers.delete(point);
  }
  for (const {point, position, isManual} of visible) {
    const {label, marker, ring} = pointLayers.get(point) ?? addPointLayers(point, position);
    const radius = point in image.marks ? 0 : image.predicted[point][2];
    label.textContent = getLabel(point, names);
    if (point !== draggedPoint) marker.setLatLng(toLatLng(position)).setZIndexOffset(point === store.selectedPoint ? 10000 : 0);
    ring.setLatLng(toLatLng(position)).setRadius(radius ?? 0).getElement().style.display = radius ? "" : "none";
    marker.getElement().classList.toggle("manual", isManual);
    marker.getElement().classList.toggle("on-curve", store.state.curves.some(curve => curve.includes(point)));
    marker.getElement().classList.toggle("sliding", store.state.curves.some(curve => curve.slice(1, -1).includes(point)));
    for (const layer of [marker, ring]) layer.getElement().classList.toggle("selected", point === store.selectedPoint);
  }
  $("viewer").classList.toggle("excluded", image.excluded);
  $("viewer").classList.toggle("no-labels", !(hasLabels ?? names.size <= MAX_LABELLED_POINTS));
}

map.on("click", handleClick);
map.on("dragstart", () => { fitMode = null; });
map.on("zoomend", () => { fitMode = null; $("viewer").classList.toggle("magnified", map.getZoom() > 2.5); });
new ResizeObserver(() => { map.invalidateSize({animate: false}); if (fitMode && store.image) fitView(fitMode); }).observe($("viewer"));
