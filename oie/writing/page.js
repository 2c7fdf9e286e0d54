"use strict";
// Sentences are drawn a few at a time, as the reader scrolls, so that a long page stays quick.
const BATCH = 25;
const LISTED_ENTITIES = 2000;
const form = document.getElementById("filter");
const list = document.getElementById("sentences");
const more = document.getElementById("more");
const sentences = document.getElementById("data").textContent.split("\n").filter(Boolean).map(line => JSON.parse(line));
const panel = document.getElementById("entity");
const hasSeveralDocuments = new Set(sentences.map(sentence => sentence.document)).size > 1;
const placeOf = sentence => hasSeveralDocuments ? `${sentence.document} · ${sentence.id}` : sentence.id;
const keysOf = extraction => new Set(extraction.slots.flatMap(slot => slot.entity?.key ?? []));
const ruler = document.createElement("canvas").getContext("2d");
let matching = [];

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}
const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function widthOf(text, size) {
  ruler.font = `${size}px system-ui, sans-serif`;
  return ruler.measureText(text).width;
}

// Each arc runs one level above the shorter ones that it overlaps.
function arcsOf(words) {
  const arcs = words.map(([, , head, label], index) => ({ from: head - 1, to: index, label })).filter(arc => arc.from >= 0);
  const levels = words.map(() => 0);
  for (const arc of arcs.sort((a, b) => Math.abs(a.from - a.to) - Math.abs(b.from - b.to))) {
    const gaps = [arc.from, arc.to].sort((a, b) => a - b);
    arc.level = 1 + Math.max(...levels.slice(...gaps));
    levels.fill(arc.level, ...gaps);
  }
  return arcs;
}

function drawTree(words) {
  const arcs = arcsOf(words);
  const floor = 16 * Math.max(0, ...arcs.map(arc => arc.level)) + 24;
  const tree = svg("svg", { height: floor + 38, role: "img", "aria-label": "Dependency tree" });
  let right = 0;
  const centres = words.map(([word, tag, head, label]) => {
    const own = widthOf(word, 13) + 8;
    const width = Math.max(own, widthOf(tag, 10), widthOf(label, 10) + 6) + 10;
    const x = (right += width) - width / 2;
    tree.append(
      svg("rect", { x: x - own / 2, y: floor + 2, width: own, height: 19, rx: 3 }),
      svg("text", { x, y: floor + 16 }, word),
      svg("text", { x, y: floor + 33, class: "tag" }, tag));
    if (!head) tree.append(svg("path", { d: `M${x} 14 V${floor} l-3 -5 m6 0 l-3 5` }), svg("text", { x, y: 11, class: "label" }, label));
    return x;
  });
  for (const { from, to, level, label } of arcs) {
    const side = Math.sign(to - from), start = centres[from] + 6 * side, end = centres[to], y = floor - 16 * level;
    const d = `M${start} ${floor} V${y + 5} q0 -5 ${5 * side} -5 H${end - 5 * side} q${5 * side} 0 ${5 * side} 5 V${floor}`;
    tree.append(svg("path", { d: `${d} l-3 -5 m6 0 l-3 5` }), svg("text", { x: (start + end) / 2, y: y - 3, class: "label" }, label));
  }
  return filled(tree, { width: right }, []);
}

function drawSlot({ kind, role, text, label, referent, entity }) {
  const mark = html("mark", { class: `oie-${kind}`, title: role, dir: "auto" },
    label ? html("small", {}, `${label}: `) : "", text || "∅", referent ? html("small", {}, ` [${referent}]`) : "");
  if (!entity) return mark;
  mark.onclick = () => pick(entity.key);
  mark.onkeydown = event => event.key === "Enter" && pick(entity.key);
  return filled(mark, { role: "button", tabindex: 0 }, []);
}

function drawExtraction({ slots, asserted, context, flags, rule, confidence }) {
  const reason = ["not asserted", ...context].join(" · ");
  return html("li", { tabindex: 0, class: asserted === false ? "unasserted" : "" },
    ...slots.map(drawSlot),
    ...flags.map(flag => html("span", { class: "flag" }, flag)),
    ...(asserted === false ? [html("span", { class: "context" }, reason)] : []),
    html("span", { class: "rule", title: "Rule and confidence" }, `${rule} · ${confidence.toFixed(2)}`));
}

function drawSentence([sentence, extractions]) {
  const heading = html("h2", { dir: "auto" }, sentence.text);
  const tree = drawTree(sentence.words);
  const rows = extractions.map(drawExtraction);
  function choose(chosen) {
    heading.innerHTML = extractions[chosen].highlighted;  // escaped by the writer
    rows.forEach((row, index) => row.classList.toggle("chosen", index === chosen));
    tree.querySelectorAll("rect").forEach((box, index) =>
      box.setAttribute("class", extractions[chosen].slots.find(slot => slot.ids.includes(index + 1))?.kind ?? ""));
  }
  rows.forEach((row, index) => row.onpointerenter = row.onfocus = () => choose(index));
  if (rows.length) choose(0);
  return html("article", {},
    html("div", { class: "id" }, placeOf(sentence)),
    heading,
    html("div", { class: "tree" }, tree),
    rows.length ? html("ul", {}, ...rows) : html("div", { class: "none" }, "No extraction."));
}

function showMore() {
  list.append(...matching.slice(list.childElementCount, list.childElementCount + BATCH).map(drawSentence));
  more.hidden = list.childElementCount === matching.length;
}

function entitiesOf(sentences) {
  const found = new Map();
  for (const { extractions } of sentences) for (const { slots } of extractions) for (const { entity } of slots) {
    if (!entity) continue;
    if (!found.has(entity.key)) found.set(entity.key, { ...entity, count: 0 });
    found.get(entity.key).count++;
  }
  return found;
}

const optionFor = ({ key, name, count }) => html("option", { value: key }, `${name} (${count})`);

function pick(key) {
  const { entity } = form.elements;
  form.reset();
  if (![...entity.options].some(option => option.value === key)) entity.append(optionFor(entities.get(key)));
  entity.value = key;
  filter();
}

// Neighbours are those that an asserted fact joins to it.
function drawEntity(key) {
  panel.hidden = !key;
  if (!key) return;
  const { name, type } = entities.get(key);
  const facts = matching.flatMap(([, kept]) => kept);
  const around = entitiesOf([{ extractions: facts.filter(fact => fact.asserted !== false) }]);
  around.delete(key);
  const buttons = [...around.values()].sort(byImportance).map(other =>
    Object.assign(html("button", {}, other.name), { onclick: () => pick(other.key) }));
  panel.replaceChildren(
    html("h1", {}, name, html("small", {}, type ? ` ${type}` : "")),
    html("h3", {}, "Neighbours"), html("nav", {}, ...buttons),
    html("h3", {}, "Facts"), html("ul", {}, ...facts.map(drawExtraction)));
}

function filter() {
  const { words, entity, rule, status, count } = form.elements;
  const terms = words.value.toLowerCase().split(/\s+/);
  const fits = extraction => (!rule.value || extraction.rule === rule.value)
    && (!entity.value || keysOf(extraction).has(entity.value))
    && (!status.value || status.value === (extraction.asserted === false ? "unasserted" : "asserted"));
  matching = sentences
    .filter(sentence => terms.every(term => (sentence.searched ??= `${sentence.id} ${sentence.text}`.toLowerCase()).includes(term)))
    .map(sentence => [sentence, sentence.extractions.filter(fits)])
    .filter(([sentence, kept]) => status.value === "none" ? !sentence.extractions.length : kept.length || !(entity.value || rule.value || status.value));
  const total = matching.reduce((sum, [, kept]) => sum + kept.length, 0);
  count.value = `sentences: ${matching.length.toLocaleString("en")} · extractions: ${total.toLocaleString("en")}`;
  drawEntity(entity.value);
  list.replaceChildren();
  scrollTo(0, 0);
  showMore();
}

const entities = entitiesOf(sentences);
const byImportance = (a, b) => !a.type - !b.type || b.count - a.count;
form.elements.entity.append(...[...entities.values()].sort(byImportance).slice(0, LISTED_ENTITIES).map(optionFor));
const rules = new Set(sentences.flatMap(sentence => sentence.extractions.map(extraction => extraction.rule)));
form.elements.rule.append(...[...rules].sort().map(rule => html("option", { value: rule }, rule)));
form.oninput = filter;
form.onsubmit = event => event.preventDefault();
more.onclick = showMore;
new IntersectionObserver(([entry]) => entry.isIntersecting && showMore(), { rootMargin: "800px" }).observe(more);
filter();
