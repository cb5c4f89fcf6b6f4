// Typed answers into values. `kumeleme/grading/parsing.py` is the same, for the teacher's command.
import type { Answer, Bounds, PartKey, Point } from "./key";
import { escaped, readNumber, tidy, trim, Unreadable } from "./numerals";

const MAX_LENGTH = 500;
const BRACKETED = /[([]([^()[\]]*)[)\]]/g;
const POINT_LABEL = /[a-z]+ ?\d? ?[=:]?|\d\. ?[a-z]+ ?[=:]?|\d ?[:=]/g;
const GROUP = "(kume|gru[pb])[a-z]*";
const CLUSTER_LABEL = new RegExp(
  `${GROUP} ?\\d+ ?[:=]?|\\d+ ?\\.? ?${GROUP} ?[:=]?` +
    `|\\b((ilk|son|bir|ayni|ayri|baska) )?${GROUP} ?[:=]?` +
    "|\\b(birinci|ikinci|ucuncu|dorduncu|besinci|altinci|diger|oteki)[a-z]* ?[:=]?" +
    "|[a-z0-9]+ ?[:=]|\\d+[.)]",
  "g",
);
const NAMED_OPTION = /^(?:(?:cevap|yanit|secenek) ?:? ?)?([a-z])\)?(?: sikki| secenegi)?$/;
// From the mark that most surely parts two clusters to the one that least does.
const CLUSTER_BREAKS = [/[/|\\\n(){}[\]]/, ";", "-", " ve ", ",", " "];

function point(text: string, size: number, grouped: boolean): Point {
  // Names could put the numbers in any order, and only x, y, z say which.
  const names = [...text.matchAll(/([a-z]+)\d? ?[=:]/g)].map((match) => match[1]);
  if (names.length > 1 && names.join() !== ["x", "y", "z"].slice(0, size).join()) {
    throw new Unreadable("Sayıları adsız ve soruda istenen sırayla yaz.");
  }
  // `on üç` is one number.
  const marks = /^[a-z ]+$/.test(text) ? [";"] : [";", ", ", " ", ","];
  const splits = marks.map((mark) => trim(text).split(new RegExp(`[,;]? (?:ve|ile) |[,;]?\n|${mark}`)));
  const pieces = splits.find((split) => split.length === size);
  if (!pieces) throw new Unreadable();
  return pieces.map((piece) => readNumber(trim(piece), "", grouped));
}

/** As many as are typed, where `count` are asked for. */
export function typedPoints(typed: string, count: number, size: number, grouped: boolean): Point[] {
  const text = count === 1 ? (typed.split(/\) ?[=≈] ?(?=\()/).pop() ?? "") : typed;
  let groups = [...text.matchAll(BRACKETED)].map((match) => match[1] ?? "");
  const between = text.replace(BRACKETED, "|").replace(POINT_LABEL, "");
  if (groups.length === 0) groups = count === 1 ? [text] : text.split(/ \/ | ve | ile |[|\n]/);
  else if (/[\d()]/.test(between) || (count === 1 && between.includes("-|"))) throw new Unreadable();
  return groups.map((group) => point(group, size, grouped));
}

function points(typed: string, count: number, size: number, grouped: boolean): Point[] {
  const read = typedPoints(typed, count, size, grouped);
  if (read.length !== count) {
    throw new Unreadable(`${count} nokta bekleniyor, sen ${read.length} nokta yazdın.`);
  }
  return read;
}

function clustersOf(text: string, count: number): string[] {
  const splitAt = (mark: RegExp | string) =>
    text
      .split(mark)
      .map((piece) => [...piece.replace(/ ve |[^a-z]/g, "").toUpperCase()].sort().join(""))
      .filter(Boolean);
  const splits = CLUSTER_BREAKS.map(splitAt);
  const [sure = []] = splits;
  const isUnbroken = (piece: string) => sure.some((whole) => [...piece].every((letter) => whole.includes(letter)));
  const fitting = splits.find((split) => split.length === count && split.every(isUnbroken));
  if (sure.length > 1 || !/[a-z]{2}/.test(text.replaceAll(" ve ", " "))) return fitting ?? sure;
  const listed = [splitAt(/[,;]| ve /), ...splits].find((split) => split.length > 1) ?? sure;
  if (fitting && fitting.join() !== listed.join()) throw new Unreadable();
  return listed;
}

/** In the order typed, and whether or not they hold each row once. */
export function typedClusters(labelled: string, expected: string[]): string[] {
  const names = [...expected.join("")];
  const mayBeCluster = [..."ILE"].every((letter) => names.includes(letter));
  const text = (mayBeCluster ? labelled : labelled.replaceAll(" ile ", " ve ")).replace(CLUSTER_LABEL, "/");
  if (/\d/.test(text)) throw new Unreadable();
  return clustersOf(text, expected.length);
}

function partition(text: string, expected: string[]): string[] {
  const [names, clusters] = [[...expected.join("")], typedClusters(text, expected)];
  const typed = [...clusters.join("")];
  const faults: [string, string[]][] = [
    ["Tabloda olmayan harf", typed.filter((letter) => !names.includes(letter))],
    ["Birden çok kez yazılan harf", typed.filter((letter, at) => typed.indexOf(letter) < at)],
    ["Eksik harf", names.filter((letter) => !typed.includes(letter))],
  ];
  for (const [cause, letters] of faults) {
    if (letters.length) throw new Unreadable(`${cause}: ${[...new Set(letters)].sort().join(", ")}.`);
  }
  if (clusters.length < 2) throw new Unreadable();
  return clusters.sort();
}

const withoutStop = (text: string) => text.replace(/\.+$/, "");

const lettered = (options: string[]) =>
  options.map((option, at) => ({
    letter: String.fromCharCode(97 + at),
    option: withoutStop(tidy(option)),
  }));

function choice(typed: string, options: string[]): string {
  const text = withoutStop(typed);
  // A letter wins over an option whose whole text is a letter: the page sends letters.
  const found =
    lettered(options).find(({ letter, option }) =>
      [letter, `${letter})`, `(${letter})`, `${letter}) ${option}`].includes(text),
    ) ??
    lettered(options).find(({ option }) => option === text) ??
    lettered(options).find(({ letter }) => letter === NAMED_OPTION.exec(text)?.[1]);
  if (!found) throw new Unreadable();
  return found.letter;
}

/** Letters, or the options' own words as a form joins them. */
function choices(text: string, options: string[]): string {
  const all = lettered(options);
  const letters = text.replace(/\b(ve|ile)\b|[-,;/+&.() \n]/g, "");
  const named = all.map(({ letter }) => letter).filter((letter) => letters.includes(letter));
  if (letters && named.length === letters.length) return named.join("");
  const ticked = [];
  let rest = `,${text},`;
  for (const { letter, option } of all.sort((a, b) => b.option.length - a.option.length)) {
    const whole = new RegExp(`[,;\\n] ?(${letter}\\) )?${escaped(option)}\\.* ?(?=[,;\\n])`);
    if (whole.test(rest)) ticked.push(letter);
    rest = rest.replace(whole, "");
  }
  if (ticked.length === 0 || /[^,; \n]/.test(rest)) throw new Unreadable();
  return ticked.sort().join("");
}

function words(text: string): string[] {
  const bare = tidy(text).replace(/['"“”]/g, "").replace(/[.!? ]+$/, "");
  return bare.replace(/([a-z])-(?=[a-z])/g, "$1 ").split(/[ \n]+/);
}

/** A letter dropped, doubled or swapped inside a long word. */
function isSlip(typed: string, word: string): boolean {
  if (!/^[a-z]{6,}$/.test(word)) return false;
  for (let at = 1; at < word.length - 1; at++) {
    const [head, letter, tail] = [word.slice(0, at), word.charAt(at), word.slice(at + 1)];
    const slips = [tail, letter + letter + tail, tail.charAt(0) + letter + tail.slice(1)];
    if (slips.some((slip) => typed === head + slip)) return true;
  }
  return false;
}

/** The known text that was meant, or else the text itself. */
function spelling(text: string, known: string[]): string {
  const typed = words(text);
  const isNear = (meant: string[]) =>
    meant.length === typed.length &&
    meant.every((word, at) => typed[at] === word || isSlip(typed[at] ?? "", word));
  return (
    known.find((each) => words(each).join("") === typed.join("")) ??
    known.find((each) => isNear(words(each))) ??
    text
  );
}

/** Read tidied text. `grouped` says whether the dot in `1.250` separates thousands. */
export function parse(part: PartKey, text: string, grouped: boolean): Answer {
  if (text.length > MAX_LENGTH) throw new Unreadable();
  switch (part.kind) {
    case "number": {
      const bare = part.verb ? text.replace(new RegExp(` ${escaped(tidy(part.verb))}[. ]*$`), "") : text;
      return readNumber(bare, tidy(part.unit ?? ""), grouped);
    }
    case "points": {
      const expected = part.accept[0] as Bounds[][];
      return points(text, expected.length, expected[0]?.length ?? 0, grouped);
    }
    case "partition":
      return partition(text, part.accept[0] as string[]);
    case "choices":
      return choices(text, part.options ?? []);
    case "text":
      return spelling(text, [...part.accept, ...part.mistakes.map((m) => m.target)] as string[]);
    default:
      return choice(text, part.options ?? []);
  }
}
