// The look of the teacher's PDFs. It follows `render/style.typ`, whose names it uses.

#let teacher(title: "", body) = base(title: title, margin: (x: 2cm, top: 2.4cm, bottom: 1.8cm), {
  set page(header: none, footer: none)
  set text(size: 10pt)
  show heading.where(level: 1): set text(size: 18pt)
  show heading.where(level: 1): set block(above: 0pt, below: 0.7em)
  show heading.where(level: 2): set text(size: 13pt)
  show heading.where(level: 2): set block(above: 1.3em, below: 0.7em)
  body
})

#let named-header(name, code, what) = {
  set text(font: sans, size: 9.5pt, fill: muted)
  grid(
    columns: (1fr, auto, auto),
    column-gutter: 1.5em,
    align: bottom,
    name, what, strong(text(fill: ink, code)),
  )
}

#let student(name, code, what, body) = {
  set page(
    header: named-header(name, code, what),
    footer: context align(center, text(font: sans, size: 9.5pt, fill: muted, counter(page).display())),
  )
  counter(page).update(1)
  body
}

#let lined-table(columns, header, cells) = {
  set text(font: sans, size: 9.5pt)
  set par(leading: 0.5em)
  table(
    columns: columns,
    inset: (x: 0.45em, y: 0.45em),
    stroke: (x, y) => (bottom: if y == 0 { 0.7pt + muted } else { 0.3pt + rule }),
    table.header(..header.map(strong)),
    ..cells,
  )
}

// The exam.

#let exam-head(lines, facts) = block(width: 100%, stroke: (bottom: 0.7pt + muted), inset: (bottom: 0.6em), {
  set text(font: sans)
  set par(leading: 0.5em)
  grid(columns: (1fr, auto), column-gutter: 1.5em, align: (left + bottom, right + bottom),
    text(size: 11.5pt, strong(lines.join(linebreak()))), facts.join(linebreak()))
})

#let question(number, title, points, long, body) = block(width: 100%, breakable: long, above: 1em, {
  block(sticky: true, below: 0.6em, bold[#box(width: 1.8em, text(fill: accent)[#number.])#title] + [#h(1fr) #text(font: sans, fill: muted, points)])
  pad(left: 1.8em, body)
})

#let given(long, body) = block(width: 100%, sticky: true, breakable: long, body)

// A part that is not asked, but that a later one leans on.
#let unasked(body) = block(above: 0.85em, sticky: true, pad(left: 1.8em, {
  block(below: 0.5em, text(fill: muted, style: "italic")[Ara adım; yanıtını yazman gerekmiyor.])
  body
}))

#let hint(words) = block(above: 0.6em, text(font: sans, size: 9pt, fill: muted, words))

// Each box is its number, its share of the row, and lines to write on or a figure.
#let answer-boxes(rows) = for row in rows {
  let boxes = row.map(((number, _, room)) => block(width: 100%, stroke: 0.7pt + muted, radius: 2pt, inset: 0.4em,
    grid(columns: (1.8em, 1fr), bold[#number.], if type(room) != int { room } else if room < 2 { v(0.7cm) } else {
      ruled(room)
      v(0.2em)
    })))
  block(spacing: 0.45em, breakable: false, grid(columns: row.map(each => each.at(1) * 1fr), gutter: 0.45em, ..boxes))
}

#let drawing(picture, alt) = align(center, image(picture, alt: alt, height: 6.2cm))

#let to-fill(label) = [#label: #box(width: 1fr, line(length: 100%, stroke: 0.5pt + muted))]

#let paper(name, code, what, head, named: true, boxes, body) = student(name, code, what, {
  set page(margin: (x: 1.8cm, top: 2cm, bottom: 1.6cm))
  set text(size: 9.8pt)
  set par(leading: 0.6em, spacing: 0.8em)
  show heading.where(level: 1): set text(size: 13pt)
  show heading.where(level: 1): set block(above: 0.9em, below: 0.6em)
  show heading.where(level: 2): set text(size: 11.5pt)
  show heading.where(level: 2): set block(above: 1.2em, below: 0.6em)
  head
  heading(level: 1, name)
  hint[Yanıtlarını en sondaki yanıt kâğıdına yaz; yalnızca orası okunur. Bir forma giriyorsan kodunu da yaz: #strong(code).]
  body
  scratch()
  pagebreak()
  head
  heading(level: 2, outlined: false)[Yanıt kâğıdı]
  block(above: 1.3em, below: 1em, grid(
    columns: (3fr, 2fr) + if named { () } else { (2fr,) },
    column-gutter: 1em,
    ..if named { (strong(name),) } else { (to-fill[Ad soyad], to-fill[Numara]) },
    to-fill[İmza],
  ))
  answer-boxes(boxes)
  // Ends on an even page, so that in duplex no two students share a sheet of paper.
  pagebreak(to: "odd", weak: true)
})

#let key-head(head, seed, questions) = {
  set text(font: sans, size: 10pt)
  head
  v(0.8em)
  heading(level: 1)[Sınav anahtarı]
  small(faint[Aynı kâğıtları yeniden üretmek için komuta #raw("--tohum " + seed) ekle.])
  set par(leading: 0.5em)
  let lines = questions.map(((number, title, id, points)) => [#strong[#number.] #title #text(size: 8.5pt, fill: muted)[#id #if points != "" [· #points]]])
  grid(columns: (1fr, 1fr), column-gutter: 1em, ..lines.chunks(calc.ceil(lines.len() / 2)).map(each => each.join(linebreak())))
}

#let short-answers(rows) = {
  let answers(each) = each.map(((number, answer)) => box[#text(size: 7.5pt, fill: muted)[#number)]~#answer])
  let cells = rows.map(((name, code, each)) => (
    text(size: 9pt)[#strong(name) #box(code)],
    text(size: 9pt, answers(each).join(h(0.8em, weak: true))),
  ).map(table.cell.with(breakable: false)))
  lined-table((1fr, 4fr), ([Öğrenci], [Yanıtlar]), cells.flatten())
  if rows.any(row => row.last().any(each => each.last().ends-with("*"))) {
    hint[\* Başka doğru yanıtı da var; örneğin ters işaretlisi.]
  }
}

#let worked(name, code, body) = student(name, code, "Çözümler", {
  set text(size: 9.3pt)
  heading(level: 1, name)
  body
})

// Feedback.

#let outcome(words) = block(fill: tint, inset: 0.7em, width: 100%, bold(words))

#let marks(title, rows) = {
  heading(level: 2, outlined: false, title)
  lined-table((3fr, 3fr, 2fr, auto, 4.5fr), ([Soru], [Yanıtın], [Sonuç], [Puan], [Açıklama]), rows.map(row => {
    let (title, typed, verdict, points, right, comment) = row
    let said = if right == "" { comment } else [#comment Doğrusu: #strong(right)]
    (title, typed, if verdict == "doğru" { verdict } else { strong(verdict) }, points, said)
  }).flatten())
}

#let unscored(title, rows) = {
  heading(level: 2, outlined: false, title)
  small(for (question, words) in rows { par[#strong[#question:] #words] })
}

// The summary.

#let summary-head(lessons, figures) = {
  heading(level: 1)[Sınıf özeti]
  small(faint[#lessons \ Notlar 100 üzerinden.])
  grid(columns: (1fr,) * 4 + (1.4fr,), gutter: 0.5em, ..figures.map(((label, value)) => block(
    width: 100%,
    fill: tint,
    inset: 0.7em,
    stack(spacing: 0.6em, bold(size: 17pt, value), text(font: sans, size: 9pt, fill: muted, label)),
  )))
}

#let hardest(bars) = {
  heading(level: 2)[En zor sorular]
  set text(font: sans, size: 10pt)
  if bars.len() == 0 [Puan kaybedilen soru yok.] else {
    small(faint[Çubuk, sınıfın o sorudan aldığı puanın tam puana oranıdır.])
    grid(
      columns: (auto, auto, 1fr, auto),
      column-gutter: 0.8em,
      row-gutter: 0.55em,
      align: (left + horizon, left + horizon, left + horizon, right + horizon),
      ..bars.map(((title, id, share, label)) => (
        title,
        text(size: 8.5pt, fill: muted, id),
        pdf.artifact(block(width: 100%, fill: tint, rect(width: share * 100%, height: 1.25em, fill: accent))),
        strong(label),
      )).flatten(),
    )
  }
}

#let commonest(rows) = {
  heading(level: 2)[En sık hatalar]
  if rows.len() == 0 { small[Bilinen hatalardan hiçbiri yapılmamış.] } else {
    let cells = rows.map(((count, title, words)) => (str(count), title, words))
    lined-table((auto, 2fr, 5fr), ([Öğrenci], [Soru], [Öğrenciye söylenen]), cells.flatten())
  }
}

#let attention(lines) = if lines.len() > 0 {
  heading(level: 2)[Bakman gerekenler]
  small(text(size: 9.5pt, list(spacing: 0.7em, ..lines)))
}
