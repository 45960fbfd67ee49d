// The table of needs as a picture, with a pixel for each room or block of rooms.
import { $, clamp } from "./dom.js";

// From pale to dark, as in `explain`'s figures.
const HEAT = [
  [251, 246, 200],
  [174, 223, 185],
  [82, 181, 194],
  [43, 118, 180],
  [42, 55, 133],
];
const STONE = [84, 86, 92];
const NO_ROUTE = [214, 217, 224];

function heatOf(share) {
  const place = share * (HEAT.length - 1);
  const below = Math.min(Math.floor(place), HEAT.length - 2);
  return HEAT[below].map((from, i) => from + (HEAT[below + 1][i] - from) * (place - below));
}

/** Gives each room's light, about 1, for a sun at the top left. */
function reliefOf({ heights, cols }) {
  if (!heights) return () => 1;
  const rise = (room) => (room % cols > 0 && heights[room] - heights[room - cols - 1]) || 0;
  const usual = heights.reduce((sum, _, room) => sum + Math.abs(rise(room)), 0) / heights.length;
  return (room) => 0.92 + 0.12 * clamp(rise(room) / (usual || 1), -2, 1.5);
}

export function paintHeatMap(scene) {
  const canvas = $("heat");
  const { rows, cols } = scene.table ?? { rows: 1, cols: 1 };
  Object.assign(canvas, { width: cols, height: rows });
  const image = new ImageData(cols, rows);
  const lightOf = reliefOf(scene);
  scene.needs?.forEach((need, room) => {
    const colour =
      { "#": STONE, X: NO_ROUTE, "?": NO_ROUTE }[need] ?? heatOf(scene.needScale.share(need));
    const light = lightOf(room);
    image.data.set([colour[0] * light, colour[1] * light, colour[2] * light, 255], 4 * room);
  });
  canvas.getContext("2d").putImageData(image, 0, 0);
  $("heat-ramp").style.background = `linear-gradient(90deg, rgb(${HEAT.join("), rgb(")}))`;
  const { low, high } = scene.needScale;
  $("heat-low").textContent = low <= high ? low : "";
  $("heat-high").textContent = low <= high ? high : "";
}
