// The design of the PDF, and the EPUB's cover. typst.lua writes the calls.
// The colours are the light ones of book/site/assets/theme.css.

#let serif = "Source Serif 4"
#let sans = "Source Sans 3"
#let mono = ("Source Code Pro", "DejaVu Sans Mono")
#let ink = rgb("#26231f")
#let soft = rgb("#6b655c")
#let panel = rgb("#f7f4ed")
#let blue = rgb("#2a69a5")
#let amber = rgb("#96640a")
#let hairline = 0.5pt + rgb("#d9d2c3")

// The column is as wide as 80 characters of code.
#let paper = (width: 7.5in, height: 9.25in)
#let column = 404pt
#let code-size = 8pt
#let code-inset = 9pt

#let small-caps(words, fill: soft, size: 8pt) = text(
  font: sans, size: size, weight: 600, tracking: 0.12em, fill: fill,
  upper(words),
)
#let page-of(target) = context counter(page).at(target).first()

// A ring of phases, with callbacks queued at one of them.
#let emblem(radius) = box(width: 2 * radius, height: 2 * radius, {
  let dot(x, y, size, fill) = place(
    center + horizon, dx: x, dy: y,
    circle(radius: size, fill: fill, stroke: 4pt + rgb("#17293d")),
  )
  place(circle(radius: radius, stroke: 2pt + rgb("#7db4e8")))
  for phase in range(6) {
    let angle = phase * 60deg
    let fill = if phase == 0 { rgb("#e2b658") } else { rgb("#7db4e8") }
    dot(radius * calc.cos(angle), radius * calc.sin(angle), 15pt, fill)
  }
  for place in range(3) {
    dot(radius + 34pt + place * 24pt, 0pt, 9pt, rgb("#e2b658"))
  }
})

#let cover() = page(
  ..paper, margin: 68pt, fill: rgb("#17293d"), header: none, footer: none,
  {
    set text(font: serif, fill: rgb("#fdfbf7"))
    v(40pt)
    text(size: 68pt, weight: 600, tracking: -0.02em, sys.inputs.title)
    v(32pt, weak: true)
    text(size: 18pt, style: "italic", sys.inputs.subtitle.trim("."))
    v(1fr)
    pad(left: 18pt, emblem(120pt))
    v(36pt)
  },
)

// A heading carries its own number, which stands in the chapter's file.
#let chapter(label, number, title) = heading(
  level: 1, supplement: label,
  numbering: if number != "" { (..) => number }, title,
)
#let section(level, number, title) = heading(
  level: level, numbering: if number != none { (..) => number },
  outlined: number != none, bookmarked: level == 2, title,
)
#let number-of(it) = if it.numbering != none { (it.numbering)(0) }

// Breaks a line of code at spaces, and indents what is carried over.
#let wrap(line, most) = {
  let letters = line.clusters()
  if letters.len() <= most { return line }
  let indent = calc.min(line.len() - line.trim(at: start).len() + 10, 24)
  let space = letters.slice(indent + 1, most).rev().position(it => it == " ")
  let cut = most - if space == none { 0 } else { space }
  let rest = " " * indent + letters.slice(cut).join()
  letters.slice(0, cut).join() + "\n" + wrap(rest, most)
}

// Up to 104 characters, a long line makes its listing smaller. Past that it
// wraps.
#let code(language, source) = {
  let lines = source.split("\n")
  let lengths = lines.map(line => line.clusters().len())
  let most = calc.max(80, ..lengths.filter(length => length <= 104))
  set text(size: code-size * 80 / most)
  set par(justify: false, leading: 0.7em)
  let wrapped = lines.map(line => wrap(line, most)).join("\n")
  raw(wrapped, block: true, lang: language)
}

#let lead-in(body) = block(sticky: true, width: 100%, body + parbreak())

#let caption(words) = block(sticky: true, below: 9pt, {
  set text(font: sans, size: 8pt, fill: soft)
  set par(justify: false)
  show raw: it => text(font: sans, size: 8pt, it.text)
  words
})

// A listing stays in one piece unless that could leave a large hole.
#let listing(kind, lines, body) = block(
  width: 100%, inset: code-inset, radius: 3pt, breakable: lines > 22,
  ..if kind == "output" { (stroke: hairline) } else { (fill: panel) },
  body,
)

#let aside(kind, body) = {
  let colour = if kind == "exercise" { blue } else { amber }
  set text(font: sans, size: 10.3pt)
  set par(justify: false)
  show strong: set text(fill: colour)
  block(
    width: 100%, breakable: false, spacing: 15pt, stroke: (left: 2pt + colour),
    fill: if kind == "exercise" { rgb("#ecf3fa") },
    inset: (x: 12pt, y: if kind == "exercise" { 10pt } else { 4pt }),
    body,
  )
}

#let plate(body) = block(
  width: 100%, breakable: false, spacing: 16pt, align(center, body),
)
#let legend(words) = block(width: 85%, above: 6pt, {
  set text(font: sans, size: 9pt, fill: soft)
  set par(justify: false)
  words
})
#let key(name) = text(font: mono, size: 0.86em, name)

#let pointer(number, answer, prompt) = block(
  width: 100%, inset: (y: 7pt), breakable: false,
  stroke: (y: (paint: soft.lighten(40%), thickness: 0.5pt, dash: "dotted")),
  text(font: sans, size: 9.5pt, grid(
    columns: (1fr, auto), text(fill: soft, prompt),
    link(answer, strong[Answer #number is on page #page-of(answer)]),
  )),
)

// The answers start on a new page, out of sight of the last question.
#let answers(body) = {
  pagebreak(weak: true)
  heading(level: 2, outlined: false, bookmarked: true)[Answers]
  body
}
#let answer(number, question, body) = block(width: 100%, above: 20pt, {
  block(sticky: true, below: 9pt, text(font: sans, size: 9.5pt)[
    #strong[Answer #number] #h(6pt)
    #link(question)[to the question on page #page-of(question)]
  ])
  body
})

// The chapter's name and the page's number, except where a chapter opens.
#let running-head() = context {
  let openings = query(heading.where(level: 1))
    .filter(it => it.location().page() <= here().page())
  if openings != () and openings.last().location().page() != here().page() {
    let it = openings.last()
    set text(font: sans, size: 8.5pt, fill: soft)
    if it.supplement != [] { small-caps(it.supplement, size: 7.5pt) + h(8pt) }
    it.body + h(1fr) + counter(page).display()
  }
}

#let contents-line(it, tint) = link(it.location(), text(fill: ink, grid(
  columns: (28pt, 1fr, 20pt), align: (left, left, right),
  text(fill: tint, number-of(it)), it.body, page-of(it.location()),
)))

// Each chapter's lines stay together in one column.
#let contents() = context {
  let groups = ()
  for it in query(heading.where(outlined: true)) {
    if it.level == 1 { groups.push(()) }
    groups.last().push(it)
  }
  v(12pt)
  text(size: 28pt, weight: 600)[Contents]
  set text(font: sans, size: 9.3pt)
  set par(justify: false, leading: 4.5pt)
  columns(2, gutter: 26pt, for (title, ..sections) in groups {
    block(breakable: false, spacing: 11pt, stack(
      spacing: 5pt,
      text(weight: 600, size: 10pt, contents-line(title, blue)),
      ..sections.map(it => contents-line(it, soft)),
    ))
  })
}

#let headings(body) = {
  show heading: set par(justify: false)
  show heading: set text(weight: 600, hyphenate: false)
  show heading.where(level: 1): it => {
    pagebreak(weak: true)
    v(56pt)
    block(below: 14pt, small-caps(it.supplement, fill: blue, size: 10pt))
    block(below: 34pt, text(size: 30pt, tracking: -0.015em, it.body))
  }
  show heading.where(level: 2): it => block(above: 26pt, below: 12pt, sticky: true, {
    place(dx: -48pt, dy: 2.6pt, box(width: 40pt, align(right, text(
      font: sans, size: 10.5pt, weight: 400, fill: soft, number-of(it),
    ))))
    text(size: 14.5pt, it.body)
  })
  show heading.where(level: 3): set text(font: sans, size: 11.5pt)
  show heading.where(level: 3): set block(above: 19pt, below: 10pt)
  body
}

#let tables(body) = {
  set table(
    inset: (x, y) => (left: if x > 0 { 10pt } else { 0pt }, y: 5.5pt),
    stroke: (x, y) => (bottom: hairline),
  )
  set table.hline(stroke: 0.6pt + soft)
  set table.cell(breakable: false)
  show table: set text(font: sans, size: 9.3pt, hyphenate: false)
  show table: set par(justify: false, leading: 0.55em)
  show table.cell: set align(left)
  show table.cell.where(y: 0): set text(weight: 600)
  // Pandoc wraps each table in a figure, which could not cross a page.
  show figure.where(kind: table): it => block(spacing: 14pt, it.body)
  body
}

#let book(body) = {
  set document(title: sys.inputs.title, description: sys.inputs.subtitle)
  set page(
    ..paper, header: running-head(),
    margin: (x: (paper.width - column) / 2, top: 66pt, bottom: 58pt),
  )
  set text(font: serif, size: 10.5pt, fill: ink, lang: "en", region: "gb")
  set par(justify: true, leading: 0.72em, spacing: 1.2em)
  set strong(delta: 200)
  set list(indent: 4pt, body-indent: 8pt, spacing: 0.95em)
  set enum(indent: 4pt, body-indent: 8pt, spacing: 0.95em)
  set raw(theme: "code.tmTheme")
  // Typst has already made code 0.8 of the size around it.
  show raw: set text(font: mono)
  show raw.where(block: false): set text(size: 1.09em)
  show raw.where(block: true): set text(size: 1.25em)
  show link: set text(fill: blue)
  show: headings
  show: tables
  cover()
  contents()
  body
}
