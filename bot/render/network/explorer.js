"use strict";

const FADED = 0.35;
const CROWDED = 60; // with more nodes than this, the tutor's steps and tools start hidden
const RING_GAP = 170;
const ROOM_ON_A_RING = 110;

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const nodes = new Map(data.nodes.map((node) => [node.id, node]));
const lookOf = (node) => data.looks[node.kind];
const hiddenKinds = new Set(data.nodes.length > CROWDED ? ["node", "tool"] : []);
let network;

function element(tag, text, properties = {}) {
  return Object.assign(document.createElement(tag), { textContent: text }, properties);
}

function isShown(node) {
  if (node.kind === "student") return true;
  const wanted = byId("search").value.trim().toLowerCase();
  const words = [node.label, ...node.details].join(" ").toLowerCase();
  const isFaded = byId("fresh").checked && node.strength < FADED;
  return !hiddenKinds.has(node.kind) && !isFaded && words.includes(wanted);
}

// Each layout may place the nodes, and gives the library's options.
const LAYOUTS = {
  web: () => ({
    layout: { randomSeed: 1, improvedLayout: false },
    physics: {
      solver: "forceAtlas2Based",
      forceAtlas2Based: { gravitationalConstant: -110, springLength: 110 },
      stabilization: { iterations: 200 },
    },
  }),
  tree: (drawn) => {
    columns(drawn).forEach((column, depth) =>
      column.forEach((node, n) => {
        Object.assign(node, { x: depth * 380, y: (n - column.length / 2) * 85 });
      }),
    );
    return { physics: false };
  },
  rings: (drawn) => {
    let radius = -RING_GAP;
    columns(drawn).forEach((ring, depth) => {
      const needed = depth && (ring.length * ROOM_ON_A_RING) / (2 * Math.PI);
      radius = Math.max(radius + RING_GAP, needed);
      ring.forEach((node, n) => {
        const angle = (2 * Math.PI * n) / ring.length + depth / 2;
        Object.assign(node, { x: radius * Math.cos(angle), y: radius * Math.sin(angle) });
      });
    });
    return { physics: false };
  },
};

// Group the nodes by depth, each next to the others of its skill.
function columns(drawn) {
  const place = new Map(data.nodes.map((node, n) => [node.id, n]));
  const skillOf = new Map(
    data.edges
      .filter((edge) => nodes.get(edge.source).kind === "skill")
      .map((edge) => [edge.target, place.get(edge.source)]),
  );
  const found = [];
  for (const node of drawn) (found[node.depth] ??= []).push(node);
  const bySkill = (one, other) => (skillOf.get(one.id) ?? 0) - (skillOf.get(other.id) ?? 0);
  return found.filter(Boolean).map((column) => column.sort(bySkill));
}

function draw() {
  const shown = data.nodes.filter(isShown);
  const drawn = shown.map((node) => ({
    id: node.id,
    label: node.label,
    depth: lookOf(node).depth,
    shape: lookOf(node).shape,
    size: 26 - 4 * lookOf(node).depth,
    color: { background: node.colour, border: "#465262", highlight: node.colour },
  }));
  const ids = new Set(shown.map((node) => node.id));
  const edges = data.edges
    .filter((edge) => ids.has(edge.source) && ids.has(edge.target))
    .map((edge) => {
      const isAside = ["ran", "recalled"].includes(edge.label);
      const color = { color: isAside ? "#dde1e7" : "#8793a3", highlight: "#1d5fc2" };
      const length = isAside ? 320 : undefined;
      return { from: edge.source, to: edge.target, dashes: edge.label === "recalled", color, length };
    });
  const options = {
    nodes: { font: { size: 15, strokeWidth: 4 }, widthConstraint: { maximum: 200 } },
    edges: { smooth: false },
    ...LAYOUTS[byId("layout").value](drawn),
  };
  network?.destroy();
  network = new vis.Network(byId("map"), { nodes: drawn, edges }, options);
  network.once("stabilizationIterationsDone", () => network.setOptions({ physics: false }));
  network.on("click", (click) => describe(click.nodes[0]));
  byId("pick").replaceChildren(
    element("option", `${shown.length} of ${data.nodes.length} shown`, { value: "" }),
    ...shown.map((node) =>
      element("option", `${lookOf(node).symbol} ${node.label}`, { value: node.id }),
    ),
  );
  describe();
}

function describe(id) {
  const node = nodes.get(id);
  byId("pick").value = node ? id : "";
  network.selectNodes(node ? [id] : []);
  if (!node) {
    byId("details").replaceChildren(element("p", "Tap anything on the map to read about it."));
    return;
  }
  const links = new Map();
  for (const edge of data.edges.filter((each) => each.source === id)) {
    links.set(edge.label, [...(links.get(edge.label) ?? []), nodes.get(edge.target).label]);
  }
  const linked = [...links].map(([label, targets]) => `→ ${label}: ${targets.join("; ")}`);
  byId("details").replaceChildren(
    element("h2", node.label),
    ...[...node.details.filter((text) => text !== node.label), ...linked].map((text) =>
      element("p", text),
    ),
  );
}

// The library's canvas is transparent, which many viewers show as black.
function save() {
  const map = byId("map").querySelector("canvas");
  const picture = element("canvas", "", { width: map.width, height: map.height });
  const pen = Object.assign(picture.getContext("2d"), { fillStyle: "#fff" });
  pen.fillRect(0, 0, map.width, map.height);
  pen.drawImage(map, 0, 0);
  element("a", "", { href: picture.toDataURL("image/png"), download: "memory.png" }).click();
}

for (const [kind, look] of Object.entries(data.looks).filter(([kind]) => kind !== "student")) {
  const box = element("input", "", { type: "checkbox", checked: !hiddenKinds.has(kind) });
  box.addEventListener("change", () => {
    hiddenKinds[box.checked ? "delete" : "add"](kind);
    draw();
  });
  const label = element("label", ` ${look.symbol} ${look.title}`);
  label.prepend(box);
  byId("kinds").append(label);
}
document.title = byId("title").textContent = data.title;
byId("scale").style.background = `linear-gradient(to right, ${data.scale.join(", ")})`;
for (const id of ["search", "layout", "fresh"]) byId(id).addEventListener("input", draw);
byId("pick").addEventListener("change", (event) => describe(event.target.value));
byId("save").addEventListener("click", save);
draw();
