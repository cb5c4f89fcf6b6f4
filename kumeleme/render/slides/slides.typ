// The look of printed slides. `measuring.py` has reckoned what fits; anything more runs on to a new page.
#import "style.typ": accent, bad, care, good, ink, muted, rule, sans, serif, tint

// A pixel of a 1280 × 720 screen. At this size the book's 11.5 pt is a slide's 29 px.
#let px = 0.4pt

#let slides(title: "", body) = {
  set document(title: title, date: none)
  set page(width: 1280 * px, height: 720 * px, margin: (x: 56 * px, top: 26 * px, bottom: 40 * px), footer-descent: 8 * px)
  // A line is 1.3 em high, as in the browser.
  set text(lang: "tr", font: sans, size: 28 * px, fill: ink, ligatures: false, top-edge: 0.98em, bottom-edge: -0.32em)
  set par(leading: 0pt, spacing: 0pt)
  set block(spacing: 0pt)
  show link: set text(fill: accent)
  show raw: set text(font: "DejaVu Sans Mono")
  show raw.where(block: true): set text(size: 22 * px)
  show heading: set block(spacing: 0pt)
  body
}

#let title-slide(course, title, description) = page(margin: (x: 120 * px), align(horizon, {
  block(text(size: 30 * px, fill: accent, weight: "bold", course))
  v(12 * px)
  heading(level: 1, text(size: 76 * px, top-edge: 0.85em, bottom-edge: -0.25em, title))
  v(28 * px)
  block(text(font: serif, size: 36 * px, fill: muted, description))
}))

#let edges = (
  hata: bad, failure: bad, danger: bad, bug: bad, warning: care, question: care,
  hedef: good, tip: good, success: good,
)

#let pieces(column) = for (above, kind, before, body) in column {
  let is-joined = kind == before
  if kind == "" or not is-joined { v(above * px) }
  if kind == "" { body } else {
    let inset = (left: 28 * px, top: if is-joined { above * px } else { 0pt })
    block(width: 100%, stroke: (left: 5 * px + edges.at(kind, default: accent)), inset: inset, body)
  }
}

#let slide(title, title-size, place, number, kind, size, beside, is-centred, opens, left, right) = page(
  footer: text(size: 20 * px, fill: muted)[#place #h(1fr) #number],
  {
    heading(level: 2, outlined: false, bookmarked: opens, text(size: title-size * px, fill: accent, title))
    v(18 * px)
    set text(size: size * px, font: if kind == "statement" { serif } else { sans })
    if is-centred { v(1fr) }
    if beside == 0 { pieces(left) } else {
      grid(columns: (1fr, beside * px), column-gutter: 40 * px, align: top, pieces(left), pieces(right))
    }
    if is-centred { v(1fr) }
  },
)

#let displayed(body) = context {
  set par(leading: 0.6em) // between a formula's rows
  let at(size) = block(width: 100%, inset: (y: 0.3em), text(size: size, top-edge: "bounds", bottom-edge: "bounds", body))
  at(1.1em * calc.min(1, 540 * px / measure(at(1.1em), width: 1168 * px).height))
}

#let said(style, marker, depth, body) = {
  let body = if marker == "" { body } else { box(width: 0pt, move(dx: -44 * px, box(width: 44 * px, text(fill: accent, size: if marker.clusters().len() > 2 { 0.8em } else { 1em }, marker)))) + body }
  let inset = (left: depth * 44 * px)
  if style == "label" { block(inset: inset, sticky: true, strong(body)) }
  else if style in ("caption", "remark") { block(inset: inset, text(size: 24 * px, fill: muted, body)) }
  else if style == "quiet" { block(inset: inset, text(fill: muted, body)) }
  else if style == "solved" { block(inset: inset, text(fill: good, body)) }
  else if style == "answer" { block(fill: tint, radius: 6 * px, inset: (x: 16 * px, y: 8 * px), text(fill: good, body)) }
  else if style == "formula" { displayed(body) }
  else { show strong: set text(fill: accent); block(inset: inset, body) }
}

#let drawing(files, widths, alt) = figure(alt: alt, numbering: none, outlined: false, stack(
  dir: ltr, spacing: 22 * px, ..files.zip(widths).map(((file, width)) => image(file, width: width * px)),
))

#let sheet(size, widths, aligns, header, cells, caption, marked) = {
  set text(size: size * px, number-width: "tabular")
  set align(center)
  if caption != none { block(sticky: true, inset: (bottom: 8 * px), text(fill: muted, caption)) }
  // Cells are most of the time that the file takes, so nothing is worked out for each.
  let head = int(header != ())
  let heading(words) = table.cell(align: bottom, text(weight: "bold", words))
  table(
    columns: widths.map(width => width * px),
    align: aligns,
    inset: (x: 12 * px, y: 3.4 * px),
    fill: if marked != none { (x, y) => if y - head == marked { tint } },
    stroke: (x: none, y: px + rule),
    table.hline(stroke: none),
    ..if head > 0 { (table.header(repeat: false, ..header.map(heading)), table.hline(stroke: 2 * px + muted)) },
    ..cells,
  )
}

#let typed(code, lang) = block(width: 100%, fill: tint, radius: 6 * px, inset: 16 * px, {
  show regex("\\S{60,}"): long => long.text.clusters().map(box).join()
  raw(code, block: true, lang: lang)
})

// In the place of the book's: a picture among words is as high as they are, and `media` scales the others.
#let picture(file, alt, ..) = layout(room => {
  let own = measure(image(file, alt: alt))
  image(file, alt: alt, width: calc.min(room.width, text.size * (own.width / own.height)))
})

#let media(width, height, body) = context {
  let own = measure(body, width: 900 * px)
  let factor = calc.min(width * px / calc.max(px, own.width), height * px / calc.max(px, own.height))
  align(center, scale(factor * 100%, reflow: true, block(width: own.width, body)))
}

// The book spells out a link's address below the text. A slide has no room for that.
#let footnote(..) = none
