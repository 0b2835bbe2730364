
const FADED = 0.35;
const FONT = "15px sans-serif";
const LINE = 19;
const PAD = 11;
const MOST_PIXELS = 16e6; // of a canvas, on an iPhone
const LONGEST_SIDE = 16000;

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const nodes = new Map(data.nodes.map((node) => [node.id, node]));
const lookOf = (node) => data.looks[node.kind];
const linksFrom = (id) => data.edges.filter((edge) => edge.source === id);
const kinds = new Set(Object.keys(data.looks).filter((kind) => data.looks[kind].at_first));
const opened = new Set(); // the skills whose problems show
const ruler = Object.assign(document.createElement("canvas").getContext("2d"), { font: FONT });
let drawnWidth;

function element(tag, text, properties = {}) {
  return Object.assign(document.createElement(tag), { textContent: text }, properties);
}

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

// Maths as typed and maths as printed are written alike: x^2 - 1 and x² − 1.
function plain(text) {
  const folded = text.normalize("NFKC").toLowerCase().replace(/[−–]/g, "-").replace(/⁄/g, "/");
  const spelt = folded.replace(/sqrt/g, "√").replace(/π/g, "pi").replace(/≤/g, "<=");
  return spelt.replace(/≥/g, ">=").replace(/[\s^*×·()]/g, "");
}

function chosen(everything) {
  const wanted = everything ? "" : plain(byId("search").value);
  const below = new Set([...opened].flatMap(linksFrom).map((edge) => edge.target));
  const found = data.nodes.filter((node) => {
    if (!everything && byId("fresh").checked && node.strength < FADED) return false;
    const isStudents = lookOf(node).depth <= 2;
    if (!wanted) return kinds.has(node.kind) || below.has(node.id) || (everything && isStudents);
    const holdsIt = [node.label, ...node.details].some((text) => plain(text).includes(wanted));
    return holdsIt && (isStudents || kinds.has(node.kind));
  });
  return new Set(found.map((node) => node.id));
}

function wrapped(text, room) {
  const lines = [""];
  for (const word of text.match(/\S{1,18}\s*/gu)) {
    const fits = ruler.measureText((lines.at(-1) + word).trim()).width <= room;
    if (!fits && lines.at(-1)) lines.push("");
    lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trim());
}

// List what is shown, each after the nearest thing above it that is shown too.
function boxesOf(shown, widthAt) {
  const boxes = [];
  const seen = new Set();
  function visit(node, parent) {
    if (seen.has(node.id)) return;
    seen.add(node.id);
    const { depth, symbol } = lookOf(node);
    if (shown.has(node.id) || depth === 0) {
      const width = widthAt(depth);
      const lines = wrapped(`${symbol} ${node.label}`, width - 2 * PAD);
      parent = { node, parent, depth, lines, width, height: lines.length * LINE + 2 * PAD };
      boxes.push(parent);
    }
    const order = Object.keys(data.looks);
    const below = linksFrom(node.id).map((edge) => nodes.get(edge.target));
    below.sort((one, other) => order.indexOf(one.kind) - order.indexOf(other.kind));
    for (const each of below) if (lookOf(each).depth > depth) visit(each, parent);
  }
  for (const node of data.nodes) visit(node);
  return boxes;
}

function drawBox({ node, x, y, width, height, lines }) {
  const { ink, wash } = data.tones[node.tone];
  const made = shape(
    "g",
    { role: "button", tabindex: 0, "aria-label": node.label, "data-id": node.id },
    shape("rect", { x, y, width, height, rx: 8, fill: wash, stroke: ink, "stroke-width": 2 }),
    ...lines.map((line, n) => shape("text", { x: x + PAD, y: y + PAD + 14 + n * LINE }, line)),
  );
  if (node.kind === "skill") made.setAttribute("aria-expanded", opened.has(node.id));
  if (node.strength < FADED) made.firstChild.setAttribute("stroke-dasharray", "5 4");
  made.addEventListener("click", () => choose(node));
  made.addEventListener("keydown", (key) => key.key === "Enter" && choose(node));
  return made;
}

function picture(shown, room) {
  const layout = byId("layout").value;
  const isTree = layout === "tree";
  const boxes = boxesOf(shown, (depth) => (isTree ? room - 4 - depth * INDENT : 210));
  LAYOUTS[layout](boxes);
  const [left, top] = ["x", "y"].map((axis) => Math.min(...boxes.map((box) => box[axis])) - 2);
  for (const box of boxes) Object.assign(box, { x: box.x - left, y: box.y - top });
  const placed = new Map(boxes.map((box) => [box.node.id, box]));
  const middle = (box) => `${box.x + box.width / 2} ${box.y + box.height / 2}`;
  const elbow = (box) => `M${box.parent.x + 9} ${box.parent.y}V${box.y + 20}H${box.x}`;
  const paths = isTree
    ? boxes.filter((box) => box.parent).map(elbow)
    : data.edges
        .filter((edge) => placed.has(edge.source) && placed.has(edge.target))
        .map((edge) => `M${middle(placed.get(edge.source))}L${middle(placed.get(edge.target))}`);
  const width = Math.ceil(Math.max(...boxes.map((box) => box.x + box.width))) + 2;
  const height = Math.ceil(Math.max(...boxes.map((box) => box.y + box.height))) + 2;
  return shape(
    "svg",
    { width, height, "font-size": 15, "font-family": "sans-serif", fill: "#16202c" },
    shape("path", { d: paths.join(""), fill: "none", stroke: "#aab3bf" }),
    ...boxes.map(drawBox),
  );
}

function draw() {
  const shown = chosen(false);
  drawnWidth = byId("map").clientWidth;
  byId("map").replaceChildren(picture(shown, Math.min(drawnWidth, 560)));
  byId("count").textContent = plain(byId("search").value)
    ? `${shown.size} found.`
    : "Tap a skill to see its problems.";
}

const drawn = (id) => [...byId("map").querySelectorAll("g")].find((g) => g.dataset.id === id);

// The details are one entry in the history, so that Back closes them and stays on the page.
function choose(node) {
  if (node.kind === "skill" && !opened.delete(node.id)) opened.add(node.id);
  history[history.state ? "replaceState" : "pushState"](node.id, "");
  draw();
  describe();
  drawn(node.id)?.focus();
}

function describe() {
  const node = nodes.get(history.state);
  document.querySelector("aside").hidden = !node;
  if (!node) return;
  const links = new Map();
  for (const edge of node.kind === "problem" ? linksFrom(node.id) : []) {
    const other = nodes.get(edge.target);
    if (lookOf(other).depth > 2 && !kinds.has(other.kind)) continue;
    links.set(edge.label, [...(links.get(edge.label) ?? []), other.label]);
  }
  const linked = [...links].map(([label, targets]) => `→ ${label}: ${targets.join("; ")}`);
  const texts = [...node.details.filter((text) => text !== node.label), ...linked];
  byId("details").replaceChildren(element("h2", node.label), ...texts.map((t) => element("p", t)));
}

// The whole map, whatever is folded or scrolled away, under its title and key.
async function save() {
  const map = new Image();
  const source = new XMLSerializer().serializeToString(picture(chosen(true), 560));
  map.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  await map.decode();
  const [width, height] = [Math.max(map.width, 560) + 32, map.height + 120];
  const longest = Math.max(width, height);
  const scale = Math.min(2, Math.sqrt(MOST_PIXELS / width / height), LONGEST_SIDE / longest);
  const sheet = element("canvas", "", { width: width * scale, height: height * scale });
  const pen = sheet.getContext("2d");
  const write = (text, x, y, fillStyle = "#16202c", font = FONT) =>
    Object.assign(pen, { fillStyle, font }).fillText(text, x, y);
  pen.scale(scale, scale);
  Object.assign(pen, { fillStyle: "#fff" }).fillRect(0, 0, width, height);
  write(data.title, 16, 32, undefined, "bold 20px sans-serif");
  Object.values(data.tones).forEach((tone, n) => {
    write("■", 16 + n * 140, 60, tone.ink);
    write(tone.title, 36 + n * 140, 60);
  });
  const looks = Object.values(data.looks).slice(1, 5);
  write(looks.map((look) => `${look.symbol} ${look.title}`).join("  ") + "  Dashed: faded", 16, 86);
  pen.drawImage(map, 16, 104);
  element("a", "", { href: sheet.toDataURL("image/png"), download: "memory.png" }).click();
}

for (const [kind, look] of Object.entries(data.looks).filter(([, look]) => look.depth)) {
  const box = element("input", "", { type: "checkbox", checked: kinds.has(kind) });
  box.addEventListener("change", () => {
    kinds[box.checked ? "add" : "delete"](kind);
    draw();
  });
  const label = element("label", ` ${look.symbol} ${look.title}`);
  label.prepend(box);
  byId("kinds").append(label);
}
for (const id of ["search", "layout", "fresh"]) byId(id).addEventListener("input", draw);
byId("layout").addEventListener("change", () =>
  byId("map").querySelector("g").scrollIntoView({ block: "center", inline: "center" }),
);
byId("save").addEventListener("click", save);
byId("close").addEventListener("click", () => history.back());
addEventListener("popstate", describe);
addEventListener("pageshow", draw);
addEventListener("resize", () => byId("map").clientWidth !== drawnWidth && draw());
document.querySelector("main").hidden = false;
draw();
describe();
byId("list").hidden = true;
