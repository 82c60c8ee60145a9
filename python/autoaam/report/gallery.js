{
  const getElement = id => document.getElementById(id);

  // Returns the displayed region: the mesh with a margin, or the whole image if it is not aligned.
  function computeView({shape, size, aligned}) {
    if (!aligned) return {x: 0, y: 0, width: size[0], height: size[1]};
    const box = computeBounds(decodeArray(shape));
    const [width, height] = [box.width, box.height].map((length, axis) => Math.min(1.5 * length, size[axis]));
    const getStart = (centre, length, limit) => Math.max(0, Math.min(centre - length / 2, limit - length));
    return {x: getStart(box.x + box.width / 2, width, size[0]), y: getStart(box.y + box.height / 2, height, size[1]), width, height};
  }

  const images = data.images.map(image => ({
    ...image,
    view: computeView(image),
    shape: decodeArray(image.shape),
    points: decodeArray(image.points),
    marked: decodeArray(image.marked, Uint8Array),
    preview: Object.assign(new Image(), {src: "data:image/jpeg;base64," + image.preview}),
  }));

  function drawImageCanvas({canvas, view, preview, size, shape, points, marked}) {
    const scale = 370 / Math.max(view.width, view.height);
    [canvas.width, canvas.height] = [Math.round(view.width * scale), Math.round(view.height * scale)];
    const context = canvas.getContext("2d");
    const toCanvas = (x, y) => [(x + 0.5 - view.x) * scale, (y + 0.5 - view.y) * scale];
    context.drawImage(preview, ...toCanvas(-0.5, -0.5), size[0] * scale, size[1] * scale);
    if (getElement("show-mesh").checked) {
      for (const corners of triangles) {
        [...corners, corners[0]].forEach((v, i) => context[i ? "lineTo" : "moveTo"](...toCanvas(shape[2 * v], shape[2 * v + 1])));
      }
      Object.assign(context, {strokeStyle: "#ffdd00a0", lineWidth: 0.6}).stroke();
    }
    marked.forEach((isMarked, point) => {
      context.beginPath();
      context.arc(...toCanvas(points[2 * point], points[2 * point + 1]), 4, 0, 2 * Math.PI);
      Object.assign(context, {fillStyle: isMarked ? "#ffe100" : "#19d3ff", strokeStyle: "#000", lineWidth: 1});
      context.fill();
      context.stroke();
    });
  }

  function showMore(count) {
    for (const image of images.filter(image => !image.canvas).slice(0, count)) {
      const [figure, caption] = ["figure", "figcaption"].map(tag => document.createElement(tag));
      image.canvas = document.createElement("canvas");
      Object.assign(caption, {textContent: `${image.name}: ${image.status}, ${image.confidence.toFixed(2)}`, className: image.status});
      figure.append(image.canvas, caption);
      getElement("gallery").append(figure);
      drawImageCanvas(image);
    }
    getElement("more").hidden = images.every(image => image.canvas);
  }

  getElement("more").addEventListener("click", () => showMore(48));
  getElement("show-mesh").addEventListener("change", () => images.filter(image => image.canvas).forEach(drawImageCanvas));
  for (const preview of document.querySelectorAll("img[data-index]")) {
    preview.src = images.find(image => image.index === Number(preview.dataset.index)).preview.src;
  }
  await Promise.all(images.map(({preview}) => preview.complete || new Promise(resolve => { preview.onload = preview.onerror = resolve; })));
  showMore(12);
}
