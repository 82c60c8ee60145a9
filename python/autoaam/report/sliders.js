{
  const canvas = document.getElementById("synthesis");
  const [channels, height, width] = data.appearance.size;
  const meanShape = decodeArray(data.meanShape);
  const source = decodeArray(data.appearance.vertices);
  const mean = decodeArray(data.appearance.mean, Uint8Array);
  const box = computeBounds(meanShape);
  const scale = 0.8 * canvas.width / Math.max(box.width, box.height);
  const shift = [canvas.width / 2 - scale * (box.x + box.width / 2), canvas.height / 2 - scale * (box.y + box.height / 2)];

  function addSlider(label, values, unit) {
    const row = document.createElement("label");
    const input = Object.assign(document.createElement("input"), {type: "range", min: -3, max: 3, step: 0.05, value: 0});
    input.addEventListener("input", drawSynthesis);
    row.append(label, input);
    document.getElementById("sliders").append(row);
    return {input, values, unit};
  }
  const shapeModes = data.shapeModes.map((mode, k) => addSlider(`Shape ${k + 1}`, decodeArray(mode), 1));
  const appearanceModes = data.appearance.modes.map((mode, k) => addSlider(`Appearance ${k + 1}`, decodeArray(mode.values, Int8Array), mode.unit));

  function sumModes(origin, modes) {
    const sum = Float32Array.from(origin);
    for (const {input, values, unit} of modes) {
      const coefficient = input.value * unit;
      if (coefficient) for (let i = 0; i < sum.length; i++) sum[i] += coefficient * values[i];
    }
    return sum;
  }

  function drawSynthesis() {
    const shape = sumModes(meanShape, shapeModes).map((value, i) => scale * value + shift[i % 2]);
    const texture = sumModes(mean, appearanceModes);
    const imageData = new ImageData(canvas.width, canvas.height);
    for (const corners of triangles) {
      const [xs, ys] = [0, 1].map(axis => corners.map(v => shape[2 * v + axis]));
      const [right, bottom] = [Math.min(Math.max(...xs), canvas.width - 1), Math.min(Math.max(...ys), canvas.height - 1)];
      for (let y = Math.max(Math.ceil(Math.min(...ys)), 0); y <= bottom; y++) {
        for (let x = Math.max(Math.ceil(Math.min(...xs)), 0); x <= right; x++) {
          const weights = computeBarycentric(shape, corners, x, y);
          if (!(Math.min(...weights) >= -1e-6)) continue;
          const [u, v] = interpolatePosition(source, {corners, weights});
          const [column, row] = [Math.min(Math.floor(u), width - 2), Math.min(Math.floor(v), height - 2)];
          const offset = 4 * (y * canvas.width + x);
          for (let c = 0; c < 3; c++) {
            const i = (c % channels * height + row) * width + column;
            const interpolateRow = j => texture[j] + (u - column) * (texture[j + 1] - texture[j]);
            imageData.data[offset + c] = interpolateRow(i) + (v - row) * (interpolateRow(i + width) - interpolateRow(i));
          }
          imageData.data[offset + 3] = 255;
        }
      }
    }
    const context = canvas.getContext("2d");
    context.putImageData(imageData, 0, 0);
    context.beginPath();
    let point = source.length / 2;
    for (const length of data.outlineLengths) {
      for (let i = 0; i < length; i++, point++) context[i ? "lineTo" : "moveTo"](shape[2 * point], shape[2 * point + 1]);
    }
    if (data.outlineLengths.length) Object.assign(context, {globalCompositeOperation: "destination-in"}).fill();
  }
  drawSynthesis();
}
