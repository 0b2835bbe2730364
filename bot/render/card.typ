// The card is fixed. All that varies arrives as JSON, and is only ever shown, never interpreted.
#let card = json(bytes(sys.inputs.card))

#let ink = rgb("#16202c")
#let soft = rgb("#465262")
#let accent = rgb("#1d5fc2")
#let good = rgb("#17753f")
#let gap = 15pt

#set page(width: card.width * 1pt, height: auto, margin: card.margin * 1pt, fill: white)
#set text(font: ("DejaVu Sans", "STIX Two Math"), size: 14pt, fill: ink, fallback: false)
#set par(leading: 0.6em, spacing: 0pt)
#set block(spacing: 0pt)

#let svg(source, width) = image(bytes(source), format: "svg", width: width * 1pt)

// A run with no space in it may break anywhere, rather than leave the card.
#let words(string, ..style) = {
  show regex("\S{24,}"): run => run.text.clusters().join(sym.zws)
  text(..style, string)
}

#let maths(line) = if line.rows.len() > 0 {
  stack(spacing: 6pt, ..line.rows.map(row => pad(left: row.indent * 1pt, svg(row.svg, row.width))))
} else if line.plain != "" {
  words(line.plain, size: 15pt)
}

// A formula inside a sentence, from its tree.
#show math.equation: set text(font: "STIX Two Math", size: 1.15em)
#let formula(part) = if "row" in part {
  part.row.map(formula).join()
} else if "top" in part {
  math.frac([#formula(part.top)], [#formula(part.bottom)])
} else if "root" in part {
  math.root(if part.index != "" { [#part.index] }, [#formula(part.root)])
} else if "above" in part {
  math.attach(formula(part.base), tr: formula(part.above))
} else if "below" in part {
  math.attach(formula(part.base), br: formula(part.below))
} else if "brackets" in part {
  $(#formula(part.brackets))$
} else if "function" in part {
  math.op(part.function)
} else if "letters" in part {
  part.letters.clusters().map(letter => $#symbol(letter)$).join()
} else if part.sign == " " {
  h(0.1em)
} else if part.sign.clusters().len() == 1 {
  $#symbol(part.sign)$
} else {
  $#part.sign$
}

#let sentence(line) = if line.parts.len() == 0 { words(line.say) } else {
  set text(top-edge: "bounds", bottom-edge: "bounds")
  set par(leading: 0.45em)
  for part in line.parts {
    if "words" in part { words(part.words) } else { $display(#formula(part.maths))$ }
  }
}

#let body(line, colour) = {
  let say = if line.say != "" { text(fill: colour, sentence(line)) }
  stack(spacing: 9pt, ..(say, maths(line)).filter(part => part != none))
}

#let badge(number) = move(dy: -5.5pt, circle(radius: 11pt, fill: accent, inset: 0pt, {
  set align(center + horizon)
  text(size: 12pt, fill: white, str(number))
}))

#let step(line) = pad(top: 3pt, {
  if line.number != none { place(badge(line.number)) }
  pad(left: card.inset * 1pt, body(line, soft))
})

#let panel(content, ..style) = block(
  width: 100%, inset: (x: card.inset / 2 * 1pt, y: 12pt), radius: 7pt, ..style, content,
)

#let key(entry) = grid(
  columns: (card.inset * 1pt, auto),
  align: horizon,
  line(length: 22pt, stroke: (
    paint: rgb(entry.colour), thickness: 2.5pt, dash: if entry.dashed { "dashed" },
  )),
  maths(entry),
)

#let roles = (
  reading: line => panel(
    if line.number == none { body(line, accent) } else { step(line) }, fill: rgb("#edf3fc"),
  ),
  step: step,
  note: line => if line.number == none { body(line, soft) } else { step(line) },
  answer: line => panel(body(line, good), fill: rgb("#f0faf3"), stroke: 1.5pt + good),
  plot: plot => stack(spacing: 9pt, svg(plot.svg, plot.width), ..plot.keys.map(key)),
)

// Cards of about the same height, broken only between blocks.
#context {
  let width = (card.width - 2 * card.margin) * 1pt
  let blocks = card.blocks.map(item => block(width: width, roles.at(item.role)(item)))
  let heights = blocks.map(item => measure(item).height + gap)
  let tallest = card.tallest * 1pt
  let share = heights.sum() / calc.ceil(heights.sum() / tallest)
  let used = 0pt
  for (item, height) in blocks.zip(heights) {
    if used > 0pt and (used >= share or used + height > tallest) {
      pagebreak()
      used = 0pt
    }
    if used > 0pt { v(gap) }
    item
    used += height
  }
}
