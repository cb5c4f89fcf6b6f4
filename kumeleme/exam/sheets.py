"""An exam on paper: each student's questions and answer sheet, and the teacher's key."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from kumeleme import authoring
from kumeleme.exam.cloze import SEVERAL_FORM
from kumeleme.exam.composing import Question
from kumeleme.exam.dealing import as_dealt, picture_of
from kumeleme.exam.exam_file import Exam, Paper
from kumeleme.exam.printing import Job, document, in_batches, plain
from kumeleme.grading.formulas import inputs
from kumeleme.grading.key import PartKey
from kumeleme.loader.course import Task
from kumeleme.render import document as d
from kumeleme.render import typst
from kumeleme.render.pdf import array, compile_pdf
from kumeleme.render.setting import set_exercise
from kumeleme.render.typst import Printer
from kumeleme.turkish import num

# Typst needs about 250 kB of memory for a question, and eight times that for the rest of a paper.
_QUESTIONS_IN_A_PDF, _SOLUTIONS_IN_A_PDF, _PAPER_IN_QUESTIONS = 2_400, 1_000, 8
_LONG = 1_500  # characters of source from which a question may run over a page's end
_BOX_COLUMNS, _BOX_LETTERS = 5, 11


def page_count(pdf: bytes) -> int:
    return max(map(int, re.findall(rb"/Type ?/Pages\s*/Count (\d+)", pdf)))


def _heading(title: str) -> str:
    return f"#heading(level: 2, outlined: false, {plain(title)})\n\n"


def _points(question: Question) -> str:
    return plain("" if question.is_optional else f"{num(question.points)} puan")


def _is_long(source: str) -> str:
    return str(len(source) > _LONG or "image(" in source or "picture(" in source).lower()


def _opening(printer: Printer, exercise: d.Exercise) -> str:
    body = printer.html(exercise.intro) + (printer.view(exercise.figure) if exercise.figure else "")
    return _heading(exercise.title) + (f"#given({_is_long(body)})[{body}]\n\n" if body else "")


def _prompt(printer: Printer, part: d.Part) -> str:
    body = printer.html(part.prompt) + typst.options(printer, part)
    hints = {"number": part.rounding, "choice": "", "choices": SEVERAL_FORM}
    hint = hints.get(part.key["kind"], part.key["help"])
    return body + (f"#hint({plain(hint)})" if hint else "")


def _short_answer(key: PartKey) -> str:
    return key["answer"] + ("*" if len(key["accept"]) > 1 else "")


def _rows(boxes: Sequence[tuple[int, str]]) -> str:
    """In order, as many to a row as its columns take."""
    rows: list[list[str]] = []
    free = 0
    for span, box in boxes:
        if span > free:
            rows.append([])
            free = _BOX_COLUMNS
        rows[-1].append(box)
        free -= span
    return array(map(array, rows))


def _span(part: d.Part) -> int:
    """By the kind of question, since the length of a box must not tell the answer."""
    match part.key["kind"]:
        case "number" | "choice" | "choices":
            return 1
        case "points":
            numbers = sum(map(len, part.key["accept"][0]))
            return min(_BOX_COLUMNS, 1 + 5 * numbers // _BOX_LETTERS + (numbers == 2))
        case "open":
            return _BOX_COLUMNS
        case _:
            return 2


@dataclass(frozen=True)
class Sheets:
    exam: Exam
    tasks: Sequence[Task]
    steady: Collection[str]
    """See `Composition.steady`."""

    @cached_property
    def _asked(self) -> dict[str, Question]:
        return {question.id: question for question in self.exam.questions}

    def _shown(self, exercise: authoring.Exercise) -> set[str]:
        """The parts that are asked, and those before them, whose prompts they may lean on."""
        parts = list(exercise.parts)
        while parts[-1].id not in self._asked:
            parts.pop()
        carries = (carry for part in parts for carry in part.key()["carry"])
        needed = {id for carry in carries for id in inputs(carry["formula"])}
        return {
            part.id
            for part in parts
            if part.id in self._asked
            or part.id in needed
            or re.search("[0-9]", part.prompt)
            or not (part.id in self.steady or part.kind == "open")
        }

    @property
    def minutes(self) -> int:
        """A rough guess, from the lines of work that the author allowed for each part."""
        exercises = [(task.original, self._shown(task.original)) for task in self.tasks]
        rooms = [part.room for each, shown in exercises for part in each.parts if part.id in shown]
        work = sum(1 + 0.75 * room if isinstance(room, int) else 5 for room in rooms)
        return 5 * max(1, round((work + 2 * len(exercises)) / 5))

    def _set(self, printer: Printer, task: Task, paper: Paper, solved: bool = False) -> d.Exercise:
        """Drawing is slow, so only the figures that will be printed are kept."""
        printer.context = typst.Context(image=partial(picture_of, task))
        exercise = as_dealt(task, paper.variant)
        shown = self._shown(exercise)
        parts = [
            replace(
                part,
                figure=part.figure if solved and part.id in self._asked else None,
                room=0 if solved or part.id not in self._asked else part.room,
            )
            for part in exercise.parts
        ]
        whole = set_exercise(replace(exercise, parts=parts))
        return replace(whole, parts=tuple(p for p in whole.parts if p.key["id"] in shown))

    @property
    def _head(self) -> str:
        heading = self.exam.heading
        facts = [
            heading.date,
            f"Süre: {heading.minutes} dakika" if heading.minutes else "",
            f"Toplam {num(self.exam.points)} puan" if self.exam.points else "",
        ]
        lines, known = (array(map(plain, filter(None, each))) for each in (heading[:3], facts))
        return f"#let head = exam-head({lines}, {known})\n"

    def _box(self, printer: Printer, part: d.Part) -> str:
        room = "1"
        if not isinstance(part.room, int):
            if part.key["kind"] == "open":
                alt = plain(part.room.alt)
                panels = array(
                    f"drawing({printer.panel(each)}, {alt})" for each in part.room.panels
                )
                room = f"grid(columns: (1fr,) * {min(2, len(part.room.panels))}, ..{panels})"
        elif part.key["kind"] == "open":
            room = str(max(2, part.room))
        return array((str(self._asked[part.key["id"]].number), str(_span(part)), room))

    def _paper(self, printer: Printer, paper: Paper) -> str:
        body, boxes = "", []
        for task in self.tasks:
            exercise = self._set(printer, task, paper)
            body += _opening(printer, exercise)
            for part in exercise.parts:
                prompt = _prompt(printer, part)
                if not (question := self._asked.get(part.key["id"])):
                    body += f"#unasked[{printer.html(part.prompt)}]\n\n"
                    continue
                if part.key["kind"] != "open" and not isinstance(part.room, int):
                    prompt += printer.view(part.room)
                head = f"{question.number}, {plain(question.title)}, {_points(question)}"
                body += f"#question({head}, {_is_long(prompt)})[{prompt}]\n\n"
                boxes.append((_span(part), self._box(printer, part)))
        who = ", ".join(map(plain, (str(paper.student), paper.code, self.exam.heading.title)))
        named = str(paper.student.is_named).lower()
        return f"#paper({who}, head, named: {named}, {_rows(boxes)})[{body}]\n"

    def _job(self, printer: Printer, what: str, source: str) -> Job:
        return printer.whole(document(f"{self.exam.heading.course}: {what}", self._head + source))

    def _pdfs(
        self, what: str, questions: int, page: Callable[[Printer, Paper], str]
    ) -> Iterator[bytes]:
        def job(papers: Sequence[Paper]) -> Job:
            printer = Printer()
            return self._job(printer, what, "".join(page(printer, paper) for paper in papers))

        size = max(1, questions // (len(self.exam.questions) + _PAPER_IN_QUESTIONS))
        return in_batches(self.exam.papers, size, job)

    def paper_pdfs(self) -> Iterator[bytes]:
        return self._pdfs("sınav kâğıtları", _QUESTIONS_IN_A_PDF, self._paper)

    def _solution(self, printer: Printer, part: d.Part) -> str:
        question = self._asked[part.key["id"]]
        body = f"#result[{printer.inline(part.short_answer)}]" if part.short_answer else ""
        body += printer.html(part.solution) + (printer.view(part.figure) if part.figure else "")
        return (
            f"#step({question.number}, [{typst.text(question.title)}], breakable: true)[{body}]\n\n"
        )

    def key_pdf(self) -> bytes:
        """Everyone's short answers, and a model answer to each open question."""
        printer, exam = Printer(), self.exam
        questions = array(
            array((str(q.number), plain(q.title), plain(q.id), _points(q))) for q in exam.questions
        )
        rows = []
        for paper in exam.papers:
            right = ((q.number, _short_answer(paper.parts[q.id]["key"])) for q in exam.questions)
            answers = array(array((str(number), plain(text))) for number, text in right if text)
            rows.append(array((plain(str(paper.student)), plain(paper.code), answers)))
        source = f"#key-head(head, {plain(str(exam.seed))}, {questions})\n"
        source += f"#short-answers({array(rows)})\n"
        first = exam.papers[0]
        opened = {id for id in self._asked if first.parts[id]["key"]["kind"] == "open"}
        if opened:
            source += _heading(f"Açık uçlu sorulara örnek yanıtlar ({first.code} kâğıdı için)")
        for task in (t for t in self.tasks if any(p.id in opened for p in t.original.parts)):
            parts = (
                p
                for p in self._set(printer, task, first, solved=True).parts
                if p.key["id"] in opened
            )
            source += f"#small[{''.join(self._solution(printer, part) for part in parts)}]\n"
        return compile_pdf(*self._job(printer, "sınav anahtarı", source))

    def _solved(self, printer: Printer, paper: Paper) -> str:
        body = ""
        for task in self.tasks:
            exercise = self._set(printer, task, paper, solved=True)
            parts = (part for part in exercise.parts if part.key["id"] in self._asked)
            body += _opening(printer, exercise)
            body += "".join(self._solution(printer, part) for part in parts)
        return f"#worked({plain(str(paper.student))}, {plain(paper.code)})[{body}]\n"

    def solution_pdfs(self) -> Iterator[bytes]:
        return self._pdfs("sınav çözümleri", _SOLUTIONS_IN_A_PDF, self._solved)
