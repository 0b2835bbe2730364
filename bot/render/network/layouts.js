"use strict";

// A layout gives each box an x and a y. The boxes come parents first, with their sizes.
// None shrinks a box: a map that is larger than the screen scrolls.
const GAP = 8;
const INDENT = 18;

function tree(boxes) {
  let y = 0;
  for (const box of boxes) {
    Object.assign(box, { x: box.depth * INDENT, y });
    y += box.height + GAP;
  }
}

function rings(boxes) {
  const room = Math.max(...boxes.map((box) => Math.hypot(box.width, box.height))) + GAP;
  let radius = -room;
  for (const depth of [...new Set(boxes.map((box) => box.depth))].sort()) {
    const ring = boxes.filter((box) => box.depth === depth);
    const needed = ring.length > 1 ? room / 2 / Math.sin(Math.PI / ring.length) : 0;
    radius = Math.max(radius + room, needed);
    ring.forEach((box, n) => {
      const angle = (2 * Math.PI * n) / ring.length;
      box.x = radius * Math.sin(angle) - box.width / 2;
      box.y = -radius * Math.cos(angle) - box.height / 2;
    });
  }
}

// Each box takes the first free place on a spiral around its parent.
function web(boxes) {
  const placed = [];
  const touches = (one, other) =>
    one.x < other.x + other.width + 3 * GAP && other.x < one.x + one.width + 3 * GAP &&
    one.y < other.y + other.height + 3 * GAP && other.y < one.y + one.height + 3 * GAP;
  for (const box of [...boxes].sort((one, other) => one.depth - other.depth)) {
    let turn = 0;
    do {
      box.x = (box.parent?.x ?? 0) + 8 * turn * Math.cos(turn);
      box.y = (box.parent?.y ?? 0) + 8 * turn * Math.sin(turn);
      turn += 0.3;
    } while (placed.some((other) => touches(box, other)));
    placed.push(box);
  }
}

const LAYOUTS = { tree, rings, web };
