// The paper is fixed. All that varies arrives as JSON, and is only ever shown, never interpreted.
#let paper = json(bytes(sys.inputs.paper))
#let soft = rgb("#465262")
#let shrink = 0.66pt

#set document(title: paper.title)
#set page(paper: "a4", margin: 2cm, numbering: "1")
#set text(font: ("DejaVu Sans", "STIX Two Math"), size: 11pt, fallback: false)

#let head(title, aside) = {
  grid(
    columns: (1fr, auto), gutter: 12pt, align: bottom,
    text(size: 17pt, title), text(fill: soft, aside),
  )
  line(length: 100%, stroke: 0.6pt + soft)
  v(8pt)
}

#let formula(row) = pad(
  left: row.indent * shrink, image(bytes(row.svg), format: "svg", width: row.width * shrink),
)

#let body(question) = stack(
  spacing: 9pt,
  question.say,
  ..question.rows.map(formula),
  ..if question.picture.len() > 0 {
    (box(width: 10cm, height: 5cm, align(left, image(bytes(question.picture), height: 100%, fit: "contain"))),)
  },
  ..question.options,
)

#head(paper.title, paper.subtitle + "     Name: ______________________")
#for question in paper.questions {
  block(breakable: false, below: if question.options.len() > 0 { 0.9cm } else { 2.4cm }, grid(
    columns: (1.3cm, 1fr, auto), column-gutter: 8pt,
    question.label + ".", body(question), text(size: 9pt, fill: soft, "[" + question.marks + "]"),
  ))
}

#pagebreak()
#head("Key: " + paper.title, paper.subtitle)
#grid(
  columns: (1.3cm, 1fr, auto), gutter: 12pt,
  ..paper.questions.map(question => (
    question.label + ".",
    if question.key == "" { text(fill: soft, "Yours to mark") } else { question.key },
    text(size: 9pt, fill: soft, "[" + question.marks + "]"),
  )).flatten(),
)
