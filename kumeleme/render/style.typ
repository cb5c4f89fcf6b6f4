// The look of everything printed. Python writes calls to these functions and no styling.

#let serif = ("Source Serif Pro", "Source Sans Pro", "DejaVu Sans")
#let sans = ("Source Sans Pro", "DejaVu Sans")

#let ink = rgb("#24221f")
#let muted = rgb("#5f5a52")
#let accent = rgb("#0b5c8a")
#let rule = rgb("#d2ccc0")
#let tint = rgb("#f6f4ee")
#let good = rgb("#0a6b3d")
#let care = rgb("#8a5300")
#let bad = rgb("#b42318")

// For titles and labels. Unlike `strong`, it need not be measured again in each pass over the pages.
#let bold = text.with(font: sans, weight: "bold")

// In one piece if it is no taller than `most`. What could outgrow a page must be free to break.
// Measuring costs more than setting, so a caller that knows says so.
#let kept(body, most: 7cm, breakable: auto, ..spacing) = {
  let whole(breakable) = block(width: 100%, breakable: breakable, ..spacing, body)
  if breakable == auto { context whole(measure(body, width: 14cm).height > most) } else { whole(breakable) }
}

// Lets a line end after any character of a word too long for one.
#let anywhere(words) = words.clusters().map(sign => if sign == " " { sign } else { box(sign) }).join()

// A display formula, made smaller if it is wider than the line.
#let formula(maths, alt, tag) = layout(room => {
  let set-as(..tagged) = math.equation(block: true, alt: alt, ..tagged, maths)
  let taken = if tag == "" { 0pt } else { 2 * measure(tag + "  ").width }
  set text(size: 1em * calc.min(1, (room.width - taken) / calc.max(1pt, measure(set-as()).width)))
  show math.equation: set block(breakable: true)
  if tag == "" { set-as() } else { set-as(numbering: _ => tag) }
})

// The chapter that a page belongs to; none on a page that a chapter opens.
#let running-title() = {
  let chapters = heading.where(level: 1)
  let next = query(chapters.after(here())).at(0, default: none)
  let last = query(chapters.before(here())).at(-1, default: none)
  let opens-page = next != none and next.location().page() == here().page() and next.location().position().y < 4.5cm
  if last != none and not opens-page { last.body }
}

#let base(title: "", short: none, margin: (x: 2.75cm, top: 2.6cm, bottom: 2.3cm), body) = {
  set document(title: title, date: none)
  set page(
    paper: "a4",
    margin: margin,
    numbering: "1",
    header: context if running-title() != none {
      set text(font: sans, size: 9pt, fill: muted)
      [#if short == none { title } else { short } #h(1fr) #running-title()]
    },
    footer: context align(center, text(font: sans, size: 9.5pt, fill: muted, counter(page).display())),
  )
  set text(lang: "tr", font: serif, size: 10.5pt, fill: ink)
  // Turkish needs the dot of i, which the fi ligature drops.
  set text(ligatures: false)
  // Ragged and unhyphenated, as on the site.
  set par(linebreaks: "optimized", leading: 0.74em, spacing: 1.3em)
  set list(indent: 0.4em, spacing: 0.95em)
  set enum(indent: 0.2em, spacing: 0.95em)
  show math.equation: set text(size: 1.06em)
  show link: set text(fill: accent)
  show raw: set text(font: "DejaVu Sans Mono", size: 8.5pt)
  show heading: set text(font: sans)
  show heading: set par(leading: 0.5em)
  show heading.where(level: 1): set text(size: 26pt)
  show heading.where(level: 1): set block(above: 0.5em, below: 1em)
  show heading.where(level: 2): set text(size: 16pt, fill: accent)
  show heading.where(level: 2): set block(above: 1.6em, below: 0.8em)
  show heading.where(level: 3): set text(size: 12.5pt)
  show heading.where(level: 3): set block(above: 1.5em, below: 0.8em)
  set footnote.entry(separator: line(length: 2.5cm, stroke: 0.5pt + rule))
  show footnote.entry: set text(font: sans)
  body
}

#let title-page(title, subtitle, body) = page(header: none, footer: none, {
  v(4.2cm)
  std.title(text(font: sans, size: 46pt, title))
  block(above: 0.9cm, below: 0.7cm, line(length: 3.2cm, stroke: 2pt + accent))
  par(text(size: 14pt, style: "italic", subtitle))
  v(1fr)
  body
  v(1fr)
})

// The back of the title page.
#let imprint(body) = page(header: none, footer: none, {
  set text(size: 9.5pt)
  v(1fr)
  body
})

// Starts a new page, unless that would leave this one nearly empty: it asks for most of a page,
// and gives it back. Asking where the last chapter ended would set the whole book several times.
#let new-chapter() = {
  place.flush()
  v(1.6cm, weak: true)
  block(height: 15cm, breakable: false, spacing: 0pt)
  v(-15cm)
}

#let part-name(name) = bold(size: 9.5pt, fill: accent, name)

// Above the title of a part's first chapter. The contents find it there.
#let part(name) = block(sticky: true, below: 0pt, part-name(name) + [#metadata(name)<part>])

#let contents(depth: 2) = {
  set text(font: sans)
  set outline.entry(fill: repeat(text(fill: muted)[.], gap: 0.3em))
  show outline.entry.where(level: 1): set text(weight: "bold")
  show outline.entry.where(level: 1): set block(above: 1.2em, sticky: true)
  show outline.entry.where(level: 1): entry => {
    let before = query(heading.where(level: 1).or(<part>).before(entry.element.location(), inclusive: false))
    if before != () and before.last().func() == metadata {
      block(above: 1.8em, pdf.artifact(part-name(before.last().value)))
      v(0.7em, weak: true)
    }
    entry
  }
  heading(outlined: false, bookmarked: true)[İçindekiler]
  let entries = outline(title: none, depth: depth, indent: level => calc.min(level, 1) * 1em)
  context if query(heading.where(outlined: true)).filter(h => h.level <= depth).len() > 36 {
    set text(size: 9.5pt)
    set par(leading: 0.52em)
    columns(2, gutter: 1cm, entries)
  } else { entries }
}

// A link to an anchor, or to its chapter if the anchor is not printed.
#let refer(name, body) = context {
  let found = query(label(name)) + query(label(name.split("#").first()))
  if found == () { body } else { link(found.first().location(), body) }
}

#let indexed(term, main) = [#metadata((term, main))<indexed>]

#let index(terms) = context {
  let pages = (:)
  for mark in query(<indexed>) {
    let (term, main) = mark.value
    let (at, number) = (mark.location(), str(mark.location().page()))
    let found = pages.at(term, default: (:))
    if main or number not in found { found.insert(number, link(at, if main { strong(number) } else { number })) }
    pages.insert(term, found)
  }
  set text(font: sans, size: 9pt)
  set par(leading: 0.45em, spacing: 0.55em, hanging-indent: 1em)
  columns(3, gutter: 0.4cm, for term in terms.filter(term => term in pages) {
    par[#term, #pages.at(term).values().join(", ")]
  })
}

#let small(body) = {
  set text(font: sans, size: 9.8pt)
  set par(leading: 0.62em)
  body
}

#let faint(body) = {
  set text(fill: muted)
  body
}

// As large as asked, or as `natural`, but never larger than the page has room for.
#let picture(file, alt, natural: auto, width: auto, height: auto) = layout(room => {
  let own = measure(image(file, alt: alt))
  let shape = own.width / own.height
  let wanted = if type(width) == ratio and room.width < 1000cm { width * room.width }
    else if type(width) == length { width.to-absolute() }
    else if type(height) == length { height.to-absolute() * shape }
    else if natural != auto { natural } else { own.width }
  image(file, alt: alt, width: calc.min(wanted, room.width, 19cm * shape))
})

#let caption-below(words) = align(center, block(above: 0.7em, below: 1.6em, inset: (x: 0.8cm), align(left, small(words))))

#let captioned(words, body) = {
  block(width: 100%, sticky: true, above: 1.3em, below: 0.7em, align(center, body))
  caption-below(words)
}

#let titled(words, body) = {
  block(sticky: true, above: 1.7em, width: 100%, align(center, small(words)))
  v(0.5em, weak: true)
  body
}

#let numbered(name, number, caption) = if number == "" { caption } else if caption == none { strong[#name #number] } else [#strong[#name #number.] #caption]

#let panels(images, alt: "", caption: none, number: "") = {
  let words = numbered("Şekil", number, caption)
  let rows = images.chunks(2)
  let fitted(row) = layout(room => {
    let sizes = row.map(measure)
    let gaps = 0.35cm * (row.len() - 1)
    let across = (room.width - gaps) / sizes.map(size => size.width).sum()
    let factor = calc.min(0.85, across, 19cm / calc.min(3, rows.len()) / calc.max(..sizes.map(size => size.height)))
    stack(dir: ltr, spacing: 0.35cm, ..row.map(each => scale(factor * 100%, reflow: true, each)))
  })
  // More rows than a page holds may break, but never away from their caption.
  let is-long = rows.len() > 3
  show figure: set block(
    breakable: is-long,
    above: 1.4em,
    below: if words == none { 1.4em } else { 0.7em },
    sticky: not is-long and words != none,
  )
  let whole = {
    figure(alt: alt, numbering: none, outlined: false, for (index, row) in rows.enumerate() {
      block(breakable: false, spacing: 0.5em, sticky: index == rows.len() - 1 and words != none, fitted(row))
    })
    if words != none { caption-below(words) }
  }
  // To wait for one that takes most of a page would leave the page before nearly empty.
  let is-tall() = rows.map(row => calc.max(..row.map(each => measure(each).height))).sum() > 18cm
  if is-long or words == none { whole } else {
    context if is-tall() { place(auto, float: true, block(width: 100%, whole)) } else { whole }
  }
}

#let cell(x, y, side, body, w: 1, h: 1) = (x: x, y: y, w: w, h: h, side: side, body: body)

#let plain-table(cells, widths, head, marked) = {
  let last = calc.max(..cells.map(c => c.y + c.h)) - 1
  let count = widths.len()
  // PDF/UA wants rows of one length.
  let is-ragged = cells.map(c => c.w * c.h).sum() < count * (last + 1)
  let cells = cells + if is-ragged {
    for y in range(last + 1) {
      let row = cells.filter(c => c.y <= y and y < c.y + c.h)
      for x in range(count).filter(x => not row.any(c => c.x <= x and x < c.x + c.w)) { (cell(x, y, left, []),) }
    }
  }
  // Nor may a row be made of the spans from above alone.
  if cells.any(c => c.h > 1) {
    let starts = cells.map(c => c.y).dedup()
    let row(y) = starts.filter(start => start < y).len()
    cells = cells.map(c => c + (y: row(c.y), h: row(c.y + c.h) - row(c.y)))
    (head, last) = (row(head), starts.len() - 1)
  }
  let set-cell(c) = table.cell(
    x: c.x, y: c.y, colspan: c.w, rowspan: c.h,
    align: c.side + if c.y < head { bottom } else { top },
    c.body,
  )
  table(
    columns: widths,
    inset: (x: 0.55em, y: 0.48em),
    fill: (x, y) => if y - head == marked { tint },
    stroke: (x, y) => (bottom: if y in (head - 1, last) { 0.7pt + muted } else { 0.3pt + rule }),
    ..if head > 0 { (table.header(..cells.filter(c => c.y < head).map(set-cell)),) },
    ..cells.filter(c => c.y >= head).map(set-cell),
  )
}

// The cells of these columns alone, as a table of their own.
#let only-columns(cells, chosen) = for c in cells {
  let own = chosen.enumerate().filter(((_, x)) => c.x <= x and x < c.x + c.w)
  if own != () { (c + (x: own.first().first(), w: own.len()),) }
}

// A table that is too wide wraps its text, then takes smaller type, then goes on underneath with
// its first column repeated. No column is narrower than its longest word.
#let fitted-table(cells, head: 1, marked: none, wide: false) = {
  let count = calc.max(..cells.map(c => c.x + c.w))
  let cells = cells.map(c => if c.y < head or c.y - head == marked { c + (body: bold(c.body)) } else { c })
  let size = if count > 7 { 9.5pt } else { 10pt }
  set text(font: sans, size: size)
  set par(leading: 0.55em)
  let shown(cells, widths, is-short: false) = {
    let whole = plain-table(cells, widths, head, marked)
    let is-long = cells.last().y > 12 or (not is-short and measure(whole).height > 9cm)
    align(center, block(breakable: is-long, spacing: 1.1em, whole))
  }
  block(above: 1.2em, below: 1.5em, width: 100%, layout(room => {
    // What each cell needs, with its insets. Those of one column that span none are measured as one.
    let alone = range(count).map(x => cell(x, 0, left, stack(..cells.filter(c => c.x == x and c.w == 1).map(c => c.body))))
    let needs(wrap) = (alone + cells.filter(c => c.w > 1)).map(c => {
      let (width, height) = measure(wrap(c.body))
      c + (need: width + 1.1 * size + 0.5pt, height: height)
    })
    let widths(needs, chosen) = {
      let own = only-columns(needs, chosen)
      range(chosen.len()).map(x => calc.max(..own.filter(c => c.x <= x and x < c.x + c.w).map(c => c.need / c.w)))
    }
    let unwrapped = needs(body => body)
    let most = widths(unwrapped, range(count))
    if most.sum() <= room.width {
      let wordy = range(count).map(x => cells.any(c => c.x == x and c.side == left))
      let takers = if true in wordy { wordy } else { (true,) * count }
      let spare = if wide { (room.width - most.sum()) / takers.filter(it => it).len() } else { 0pt }
      let filled = most.zip(takers).map(((width, takes)) => if takes { width + spare } else { width })
      return shown(cells, filled, is-short: unwrapped.map(c => c.height).sum() < 15cm)
    }
    let wrapped = needs(body => { show " ": linebreak(); body }).map(c => c + (need: calc.min(c.need, 0.6 * room.width)))
    let shrink = calc.min(1, room.width / widths(wrapped, range(count)).sum())
    let factor = if shrink * size >= 8pt { shrink } else { 9pt / size }
    let scaled(needs, chosen) = widths(needs, chosen).map(width => width * factor)
    let first = if scaled(wrapped, (0,)).first() < room.width / 3 { (0,) } else { () }
    let groups = ((),)
    for x in range(count) {
      if scaled(wrapped, (..groups.last(), x)).sum() > room.width + 0.01pt { groups.push(first) }
      groups.last().push(x)
    }
    set text(size: size * factor)
    for group in groups {
      let (low, high) = (scaled(wrapped, group), scaled(unwrapped, group))
      let share = calc.min(1, (room.width - low.sum()) / calc.max(0.01pt, high.sum() - low.sum()))
      let part = only-columns(cells, group)
      if part != none { shown(part, low.zip(high).map(((a, b)) => a + share * (b - a))) }
    }
  }))
}

#let data-table(aligns, header, cells, caption: none, number: "", marked: none, wide: false) = {
  let count = aligns.len()
  let placed = (header + cells).enumerate().map(((at, body)) => {
    cell(calc.rem(at, count), calc.quo(at, count), aligns.at(calc.rem(at, count)), [#body])
  })
  let whole = fitted-table(placed, marked: marked, wide: wide)
  let words = numbered("Tablo", number, caption)
  if words == none { whole } else { titled(words, whole) }
}

// Each kind has a sign as well as a colour, for a grey print.
#let looks = (
  note: (accent, "✎"), abstract: (accent, "☰"), info: (accent, "ℹ"), tip: (good, "☞"),
  success: (good, "✔"), question: (care, "?"), warning: (care, "⚠"), failure: (bad, "✘"),
  danger: (bad, "⚡"), bug: (bad, "✱"), example: (muted, "▶"), quote: (muted, "❝"),
  hata: (bad, none), hedef: (good, "◎"),
)

#let card(title, kind: "", breakable: auto, body) = {
  let (colour, sign) = looks.at(kind, default: (accent, none))
  let edge = (left: 1.5pt + colour)
  kept(breakable: breakable, above: 1.4em, below: 1.4em, block(width: 100%, fill: tint, stroke: edge, inset: (x: 1.1em, y: 1em), {
    if title != none {
      let mark = if sign != none { box(width: 1.4em, pdf.artifact(text(font: "DejaVu Sans", size: 0.9em, fill: colour, sign))) }
      block(sticky: true, below: 0.75em, mark + bold(size: 1.07em, title))
    }
    body
  }))
}

#let tab(name, body) = block(width: 100%, stroke: (left: 1pt + rule), inset: (left: 1em, y: 0.2em), {
  block(sticky: true, below: 0.75em, bold(fill: accent, name))
  body
})

#let address(where) = {
  let words = if where.len() > 40 { anywhere(where) } else { where }
  if where.contains(":") { link(where, words) } else [Sitede: #words]
}

// Stands for what paper cannot show.
#let pointer(name, where) = block(width: 100%, stroke: (paint: muted, thickness: 0.6pt, dash: "dashed"), inset: 0.85em, breakable: false,
  align(left, small[#strong(name). Kâğıtta gösterilemiyor. #if where != "" { address(where) }]))

#let tick(done) = text(font: "DejaVu Sans", if done { "☑" } else { "☐" }) + " "
#let tasks(..items) = list(marker: none, body-indent: 0pt, ..items)
#let marked(body) = highlight(fill: rgb("#fff1a8"), body)
#let lead-in(body) = block(width: 100%, sticky: true, body + parbreak())
#let source(body) = {
  set par(hanging-indent: 1.5em)
  body + parbreak()
}
#let aside(body) = pad(x: 1.5em, emph(body))
#let term(body) = block(sticky: true, above: 1.3em, below: 0.7em, bold(size: 1.05em, body))
#let definition(body) = block(above: 0.7em, inset: (left: 1.2em), body)

// A section that the reader may leave out: a line in the margin runs as far as it does.
#let skippable(title, body) = block(
  width: 100%,
  above: 2em,
  below: 1.6em,
  outset: (left: 0.45cm, y: 0.15em),
  stroke: (left: (paint: muted, thickness: 0.8pt, dash: "dotted")),
  {
    block(sticky: true, below: 0.7em, bold(size: 8.5pt, fill: muted, tracking: 0.04em)[Atlanabilir])
    show heading: set block(above: 0.5em)
    title
  } + body,
)

#let long-run = regex("\\S{24}")
#let code(words) = if words.contains(long-run) { show raw: it => anywhere(it.text); raw(words) } else { raw(words) }

// Long lines make the type smaller, down to 7 pt, and then wrap.
#let lines(words, lang: none) = layout(room => {
  let longest = calc.max(1, ..words.replace("\t", "  ").split("\n").map(line => line.codepoints().len()))
  let fitting = room.width / (0.61 * longest)
  show raw: set text(size: calc.max(7pt, calc.min(8.5pt, fitting)))
  show raw.line: line => if fitting < 7pt and line.text.contains(long-run) { anywhere(line.text) } else { line }
  align(left, raw(words, block: true, lang: lang))
})

#let is-long(words) = words.split("\n").len() > 14 or words.len() > 1200

#let listing(code, lang: "python", name: none, sticky: false) = block(width: 100%, fill: tint, inset: 0.85em, sticky: sticky, breakable: is-long(code), {
  if name != none { block(sticky: true, below: 0.8em, small(strong(name))) }
  lines(code, lang: lang)
})

#let output(printed) = block(
  width: 100%,
  above: 0.5em,
  stroke: (left: 1.5pt + rule),
  inset: (x: 0.85em, y: 0.4em),
  breakable: is-long(printed),
  lines(printed),
)

// What an exercise gives stays with its first question, or with its code.
#let opening(body) = block(width: 100%, sticky: true, body)

#let step(number, title, breakable: auto, body) = kept(most: 18cm, breakable: breakable, above: 1.45em, {
  block(sticky: true, below: 0.72em, bold(size: 1.05em)[#box(width: 1.7em / 1.05, text(fill: accent)[#number.])#title])
  pad(left: 1.7em, body)
})

// Short options share a line.
#let options(short, items) = block(above: 0.75em, if short {
  items.enumerate().map(((n, item)) => box[#numbering("a)", n + 1)~#item]).join(h(1.8em, weak: true))
} else {
  enum(numbering: "a)", spacing: 0.7em, ..items)
})

#let ruled(count) = for _ in range(count) {
  block(width: 100%, height: 0.78cm, spacing: 0pt, stroke: (bottom: 0.4pt + rule))
}

// What is left of the last page of questions.
#let scratch() = block(height: 1fr, width: 100%, above: 1.6em, layout(room => if room.height > 4cm {
  small(faint[Hesapların için])
  ruled(calc.floor((room.height - 1cm) / 0.78cm))
}))

#let answer-box(id, help) = block(width: 100%, above: 0.8em, {
  set text(font: sans)
  block(width: 100%, stroke: 0.7pt + muted, radius: 2pt, inset: (x: 0.7em, y: 0.8em), below: 0.45em)[
    *Yanıt:* #h(1fr) #text(size: 8pt, fill: muted, id)
  ]
  text(size: 9pt, fill: muted, help)
})

#let name-line() = block(below: 1.6em, grid(
  columns: (auto, 2fr, auto, 1fr),
  column-gutter: 0.6em,
  align: bottom,
  [Ad soyad:], line(length: 100%, stroke: 0.5pt + muted),
  [Tarih:], line(length: 100%, stroke: 0.5pt + muted),
))

#let result(body) = block(sticky: true, fill: tint, inset: (x: 0.6em, y: 0.45em), spacing: 0.7em)[
  #text(font: sans)[Yanıt:] #strong(body)
]

#let mistakes(cells) = block(breakable: cells.len() > 8 or repr(cells).len() > 1500, small(table(
  columns: (auto, 1fr),
  inset: (x: 0.5em, y: 0.4em),
  stroke: (x, y) => (top: 0.3pt + rule),
  table.header(bold[Bilinen hata], bold[Öğrenciye söylenen]),
  ..cells,
)))

#let page-of(target) = link(target, context [sayfa #counter(page).at(target).first()])

#let signpost(body) = block(sticky: true, above: 0.6em, below: 0.9em, small(faint(body + parbreak())))
#let hints(..items) = small(if items.pos().len() == 1 { items.at(0) + parbreak() } else { list(spacing: 0.7em, ..items) })

// Above a lesson that is printed alone: where it is from.
#let offprint(course, where) = block(below: 1.2cm, small(faint[#course #h(1fr) #address(where)]))

#let remark(words) = small(faint(par(words)))
#let finding(words) = card(none, par(text(size: 11pt, words)))
#let command(words) = block(width: 100%, fill: tint, inset: 0.85em, lines(words))

#let blank(words) = block(above: 1.7em, below: 1.2em, sticky: true, par[
  #words: #box(width: 1fr, line(length: 100%, stroke: 0.5pt + muted))
])

#let facts(cells) = grid(
  columns: (4.2cm, 1fr),
  gutter: 0.9em,
  ..cells.chunks(2).map(((name, value)) => (par(bold(name)), par(value))).flatten(),
)

// A short document that opens with its title, not with a title page.
#let memo(name, subtitle, body) = base(
  title: name + ": " + subtitle,
  margin: (x: 2.3cm, top: 2.6cm, bottom: 2.4cm),
  {
    set text(size: 10pt)
    show heading.where(level: 1): set text(size: 16pt, fill: accent)
    show heading.where(level: 1): set block(above: 1.6em, below: 0.8em)
    show heading.where(level: 2): set text(size: 12.5pt, fill: ink)
    title(text(font: sans, size: 26pt, name))
    par(text(font: sans, size: 14pt, fill: muted, subtitle))
    body
  },
)
