// The grid, with its rows and columns labelled. Only the rooms in sight are in the document, so a
// large grid draws as fast as a small one.
import { sizeRooms } from "./board_size.js";
import { $, add, clamp, setAttributes, setText } from "./dom.js";
import { paintHeatMap } from "./heat_map.js";

const ALWAYS_IN_SIGHT = 400;
const CELL_PARTS = ["marks", "corner", "main", "foot", "order"];
const board = { scene: null, picture: null, size: null, layout: "", sight: "", cells: new Map() };

export const boardSize = () => board.size;

export function placeOnBoard(element, room) {
  const [row, col] = board.scene.placeOf(room);
  element.style.setProperty("--row", row);
  element.style.setProperty("--col", col);
}

/** The room under a pointer, if any. */
export function roomAt({ clientX, clientY }) {
  const { left, top } = $("floor").getBoundingClientRect();
  const { scene, size } = board;
  const row = Math.floor((clientY - top) / size.height);
  const col = Math.floor((clientX - left) / size.width);
  const inside = row >= 0 && row < scene.rows && col >= 0 && col < scene.cols;
  return inside ? row * scene.cols + col : undefined;
}

/** Scrolls the board, but never the page, to show a room and those after it. */
export function reveal(room) {
  const { width, height } = board.size;
  const [row, col] = board.scene.placeOf(room);
  const scroller = $("scroller");
  const across = scroller.clientWidth - $("row-labels").offsetWidth;
  const down = scroller.clientHeight - $("col-labels").offsetHeight - $("memory").offsetHeight;
  const showing = (now, index, side, space) =>
    Math.min(Math.max(now, (index + 2) * side - space), index * side);
  scroller.scrollTo(
    showing(scroller.scrollLeft, col, width, across),
    showing(scroller.scrollTop, row, height, down),
  );
  drawRooms();
}

function layOut(scene, wantsWhole) {
  const frame = $("frame");
  const height = parseFloat(getComputedStyle(frame).maxHeight) || frame.clientHeight;
  const label = parseFloat(getComputedStyle(frame).fontSize) * 2.2;
  const spare = $("memory").hidden ? 0 : label * 2.6;
  const space = { width: frame.clientWidth - label - 4, height: height - label - spare - 4 };
  const layout = [space.width, space.height, wantsWhole].join();
  if (scene === board.scene && layout === board.layout) return;
  const size = sizeRooms(scene, space, wantsWhole);
  if (size.coarse && !(scene === board.scene && board.size.coarse)) paintHeatMap(scene);
  Object.assign(board, { scene, size, layout });
  const sizes = { w: size.width, h: size.height, font: size.font ?? 14, label };
  for (const [name, pixels] of Object.entries(sizes))
    frame.style.setProperty(`--${name}`, `${pixels}px`);
  frame.style.setProperty("--rows", scene.rows);
  frame.style.setProperty("--cols", scene.cols);
  frame.classList.toggle("coarse", Boolean(size.coarse));
  frame.classList.toggle("characters", Boolean(scene.characters));
  frame.classList.toggle("tiny", size.height < (scene.characters ? 64 : 46));
  frame.classList.toggle("roomy", size.height >= 84);
  setAttributes($("board"), { "aria-rowcount": scene.rows, "aria-colcount": scene.cols });
  $("lines").setAttribute("viewBox", `0 0 ${scene.cols} ${scene.rows}`);
}

/** The rows or columns to draw: those in sight, or on a heat map a few round ones to label. */
function linesInSight(count, side, scrolled, space) {
  if (board.size.coarse) {
    const round = 10 ** Math.floor(Math.log10(Math.max(1, 60 / side)));
    const stride =
      round * [1, 2, 5, 10].find((times) => times * round * side >= 60 || times === 10);
    return Array.from({ length: Math.ceil(count / stride) }, (_, i) => i * stride);
  }
  const all = board.scene.size <= ALWAYS_IN_SIGHT;
  const first = all ? 0 : clamp(Math.floor(scrolled / side) - 1, 0, count - 1);
  const end = all ? count : Math.min(first + Math.ceil(space / side) + 3, count);
  return Array.from({ length: end - first }, (_, i) => first + i);
}

function makeCells(rows, cols) {
  for (const [axis, lines] of Object.entries({ row: rows, col: cols })) {
    $(`${axis}-labels`).replaceChildren();
    for (const line of lines) {
      add($(`${axis}-labels`), "span", "", line).style.setProperty(`--${axis}`, line);
    }
  }
  board.cells.clear();
  $("board").replaceChildren();
  for (const row of board.size.coarse ? [] : rows) {
    const line = add($("board"), "div");
    setAttributes(line, { role: "row", "aria-rowindex": row + 1 });
    line.style.setProperty("--row", row);
    line.style.setProperty("--col", cols[0]);
    for (const col of cols) {
      const cell = addCell(line);
      setAttributes(cell, { id: `room-${row}-${col}`, role: "gridcell", "aria-colindex": col + 1 });
      board.cells.set(row * board.scene.cols + col, cell);
    }
  }
}

function drawMarks(parent, marks = []) {
  if (parent.textContent === marks.map(({ text }) => text).join("")) return;
  parent.replaceChildren();
  for (const { kind, text } of marks) {
    const mark = add(parent, "span", `mark ${kind}`, text);
    setAttributes(mark, { role: "img", "aria-label": kind, "data-kind": kind });
  }
}

const drawnLooks = new WeakMap();

function drawCell(cell, look, marks) {
  const drawn = JSON.stringify([look, marks]);
  if (drawnLooks.get(cell) === drawn) return;
  drawnLooks.set(cell, drawn);
  const [marksPart, ...parts] = cell.children;
  drawMarks(marksPart, marks);
  parts.forEach((part, i) => setText(part, String(look[CELL_PARTS[i + 1]] ?? "")));
  cell.className = ["room", ...look.classes.filter(Boolean)].join(" ");
  cell.style.setProperty("--tint", `${Math.round(100 * (look.tint || 0))}%`);
}

/** Without a look, it is left to be drawn. */
export function addCell(parent, look, marks) {
  const cell = add(parent, "div");
  for (const part of CELL_PARTS) add(cell, "span", part);
  if (look) drawCell(cell, look, marks);
  return cell;
}

function drawRooms() {
  const { scene, size, picture } = board;
  const { scrollTop, scrollLeft } = $("scroller");
  const rows = linesInSight(scene.rows, size.height, scrollTop, innerHeight);
  const cols = linesInSight(scene.cols, size.width, scrollLeft, $("frame").clientWidth);
  const sight = [size.coarse, scene.cols, rows, "by", cols].join();
  if (sight !== board.sight) makeCells(rows, cols);
  board.sight = sight;
  $("board").removeAttribute("aria-activedescendant");
  for (const [room, cell] of board.cells) {
    drawCell(cell, picture.look(room), scene.marks.get(room));
    if (room === picture.selected) $("board").setAttribute("aria-activedescendant", cell.id);
    if (room === picture.selected || cell.ariaSelected)
      cell.ariaSelected = room === picture.selected;
  }
}

function drawOverlay() {
  const { scene, size, picture } = board;
  for (const line of $("lines").children) {
    const trail = picture.lines?.[line.dataset.line] ?? [];
    const points = trail.map(scene.placeOf).map(([row, col]) => `${col + 0.5},${row + 0.5}`);
    line.setAttribute("points", points.join(" "));
  }
  $("walker").hidden = !picture.walker;
  if (picture.walker) {
    placeOnBoard($("walker"), picture.walker.room);
    setText($("walker"), `♥ ${picture.walker.health}`);
  }
  $("pins").replaceChildren();
  for (const [room, marks] of size.coarse ? scene.marks : []) {
    const pin = add($("pins"), "span", "marks");
    placeOnBoard(pin, room);
    drawMarks(pin, marks);
  }
}

/**
 * A picture has `look(room)`, and may have `lines` (the rooms of each line in #lines), `walker`
 * (`{room, health}`), `selected`, and `focus`: a room to scroll to.
 */
export function drawBoard(scene, picture, wantsWhole) {
  board.picture = picture;
  layOut(scene, wantsWhole);
  drawOverlay();
  if (picture.focus === undefined) drawRooms();
  else reveal(picture.focus);
}

$("scroller").addEventListener("scroll", () => board.scene && drawRooms());
