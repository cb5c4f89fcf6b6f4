// One table at a time, as Python clustered it with each method.
import "./methods.css";
import { element } from "kumeleme/dom";
import { box, choices, type View } from "kumeleme/explore/controls";
import { status } from "kumeleme/explore/status";
import { circle, colour, marker, MUTED } from "kumeleme/plot/marks";
import { Plot } from "kumeleme/plot/plot";
import { nth, type Point, type Range } from "kumeleme/plot/scale";

interface Shape {
  name: string;
  points: readonly Point[];
  truth: readonly number[] | null;
  /** One for each method. A negative label is noise. */
  results: readonly { labels: readonly number[]; agreement: string }[];
  sentence: string;
}

interface Data {
  /** Of both axes. */
  span: Range;
  methods: readonly string[];
  shapes: readonly Shape[];
}

export default function methods({ span, methods: names, shapes }: Data): View {
  let shape = nth(shapes, 0);
  const panels = ["Gerçek gruplar", ...names].map((name) => ({ name, plot: new Plot(), below: element("span", {}) }));
  const state = status(shapes.map(({ sentence }) => sentence));

  function draw(): void {
    const { points, truth, results } = shape;
    const known = { labels: truth ?? points.map(() => -1), agreement: truth ? `${new Set(truth).size} grup` : "grup yok" };
    [known, ...results].forEach(({ labels, agreement }, index) => {
      const { name, plot, below } = nth(panels, index);
      const axis = { range: span };
      plot.frame({ x: axis, y: axis, shape: 1, equal: true, bare: true, alt: `${shape.name}, ${name}: ${agreement}.` });
      for (const cluster of new Set(labels)) {
        const members = points.filter((_, row) => labels[row] === cluster);
        if (cluster < 0) plot.marks(members, circle, 1.3, { fill: MUTED, class: "alone" });
        else plot.marks(members, marker(cluster), 2.1, { fill: colour(cluster), class: "rows" });
      }
      below.textContent = agreement;
    });
    state.say(shape.sentence, shape.name);
  }

  return {
    instruction: "Bir tablo seç. Bakmadan önce hangi yöntemlerin grupları bulacağını tahmin et.",
    picture: [box("methods", ...panels.map(({ name, plot, below }) => box("method", plot.element, element("b", {}, name), below)))],
    content: [choices("Tablo", shapes.map(({ name }) => name), (index) => ((shape = nth(shapes, index)), draw())), state.element],
    draw,
  };
}
