import { FUNCTION_WORDS } from "@sincerely/english";

// What the model sees of a post's words, to find each place where it names a job, an organisation or a person.
import { band } from "@sincerely/labelling";
import { grade, type Liken, lookFeatures } from "../labelling/likeness";
import { type Piece, shapeOf, textOf } from "../labelling/pieces";
import { lookUpPlace } from "../names/places";
import { wordClassOf } from "../names/word-classes";
import { SMALL_WORDS } from "../names/word-lists";
import { outlineOf, type Part, type Unit } from "./part-features";

/** `body` is an agency, a board or a client. `rival` and `title` are another job's employer and title. */
export const POST_NAMES = ["role", "company", "recipient", "body", "rival", "title", "person", "place"] as const;
export type PostName = (typeof POST_NAMES)[number];

const LONGEST_RUN = 10;
// Enough mentions to show what a name is, and few enough to keep the work linear.
const MOST_MENTIONS = 6;

const isCapital = (piece: Piece | undefined) => piece?.isWord === true && /\p{Lu}/u.test(piece.text);
const isJoint = ({ key }: Piece) => /^(?:of|_&_|[-/]|'s_)$/.test(key);

/** The runs of capitalised words, with the joints inside them. */
function capitalRuns({ pieces }: Unit): Piece[][] {
  const runs: Piece[][] = [];
  pieces.forEach((piece, at) => {
    const run = runs.at(-1);
    const goesOn = run !== undefined && run.at(-1) === pieces[at - 1] && run.length < LONGEST_RUN;
    const isName = isCapital(piece) && (goesOn || !(FUNCTION_WORDS.has(piece.key) || SMALL_WORDS.has(piece.key)));
    if (goesOn && (isName || (isJoint(piece) && isCapital(pieces[at + 1])))) run.push(piece);
    else if (isName) runs.push([piece]);
  });
  return runs;
}

/** For each unit, the features of its pieces. What is said around a name in one place counts for it in all the others. */
export function mentionFeatures(units: readonly Unit[], parts: readonly Part[], liken: Liken): string[][][] {
  const partOf = (at: number) => parts[at]?.replace(/#.*/, "heading");
  const runs = units.map(capitalRuns);
  const mentions = new Map<string, { run: Piece[]; cues: string[] }[]>();
  for (const run of runs.flat()) {
    const [first, last] = [run[0], run.at(-1)] as [Piece, Piece];
    const { pieces } = units[first.line] as Unit;
    const [from, to] = [pieces.indexOf(first), pieces.indexOf(last) + 1];
    const keyAt = (at: number) => pieces[at]?.key ?? "edge";
    const cues = [
      `in ${partOf(first.line)} ${from === 0}`,
      `after ${keyAt(from - 1)}`,
      `before ${keyAt(to)}`,
      `before ${keyAt(to)} ${keyAt(to + 1)}`,
      `as ${liken(textOf(run)).best}`,
    ];
    const seen = mentions.get(first.key) ?? [];
    if (seen.length < MOST_MENTIONS) mentions.set(first.key, [...seen, { run, cues }]);
  }
  const all = units.flatMap(({ pieces }) => pieces);
  const addresses = all
    .filter(({ key }) => key === "<email>" || key === "<link>")
    .slice(0, MOST_MENTIONS)
    .map(({ text }) => text.toLowerCase());
  const lowered = new Set(all.flatMap((piece) => (isCapital(piece) ? [] : piece.key)));
  const headerStart = parts.findIndex((part) => part !== "furniture" && part !== "other");
  const headed = new Set(
    units
      .slice(headerStart, headerStart + 3)
      .flatMap(({ phrases }) =>
        phrases.flatMap(({ pieces, likeness }) => (likeness.best === "title" ? pieces.map(({ key }) => key) : [])),
      ),
  );
  const speaksForClient =
    /\b(?:our|my|a) client\b|on behalf of|recruitment (?:agency|consultan)|employment (?:agency|business)|staffing/i.test(
      units.map(({ text }) => text).join(" "),
    );

  return units.map((unit, index) => {
    const { pieces } = unit;
    const part = partOf(index);
    const above = units[index - 1];
    const label = unit.text.includes(": ")
      ? unit.text.slice(0, unit.text.indexOf(": "))
      : above && above.text.length < 30
        ? above.text
        : "none";
    const row = `${part} ${band(index - headerStart, 0, 1, 2, 4, 8)}`;
    const ofPhrase = new Map(
      unit.phrases.flatMap(({ pieces: own, likeness }, at) => {
        const [before, next] = [unit.phrases[at - 1], unit.phrases[at + 1]].map(
          (phrase) => phrase?.likeness.best ?? "edge",
        );
        const features = [
          ...lookFeatures(`phrase ${part === "header"}`, likeness),
          `phrase ${row} ${likeness.best}`,
          `phrase ${part} ${before} ${likeness.best}`,
          `phrase ${part} ${likeness.best} ${next} ${lookUpPlace(textOf(own))}`,
          `phrase ${part} ${band(at, 1, 2)} under ${outlineOf(above).split(" ")[0]}`,
          `phrase ${part} ${band(at, 1, 2)} over ${outlineOf(units[index + 1]).split(" ")[0]}`,
          `phrase label ${label.toLowerCase().replace(/\P{L}+$/u, "")} ${at > 0}`,
        ];
        return own.map(
          (piece, step) => [piece, features.map((feature) => `${step > 0 ? "+" : ""}${feature}`)] as const,
        );
      }),
    );
    const ofRun = new Map(
      (runs[index] ?? []).flatMap((run) => {
        const [first, last] = [run[0], run.at(-1)] as [Piece, Piece];
        const [from, to] = [pieces.indexOf(first), pieces.indexOf(last) + 1];
        const others = (mentions.get(first.key) ?? []).filter((mention) => mention.run !== run);
        const likeness = liken(textOf(run));
        const near = (start: number, end: number) => pieces.slice(Math.max(0, start), end).map(({ key }) => key);
        const features = [
          ...lookFeatures("run", likeness),
          `run ${part} ${likeness.best} ${from === 0}`,
          `run opens ${from === 0} ${run.length === 1} ${wordClassOf(first.key)} ${part === "header"}`,
          `run ends ${wordClassOf(last.key)} ${run.length > 1}`,
          `run last ${last.key}`,
          `run client ${speaksForClient} ${grade(likeness.of("employer"))} ${part === "header"}`,
          `run mentions ${band(others.length, 1, 2, 4)} ${lowered.has(first.key)} ${wordClassOf(first.key)}`,
          `run in address ${first.key.length > 2 && addresses.some((address) => address.includes(first.key))} ${likeness.best === "person"}`,
          `run after ${near(from - 2, from).join(" ")}`,
          `run before ${near(to, to + 2).join(" ")}`,
          `run before ${pieces[to]?.key}`,
          `run after ${near(from - 3, from)
            .filter((key) => /\w/.test(key))
            .slice(-2)
            .join(" ")} as ${likeness.best === "person"}`,
          ...near(from - 7, from).map((key) => `run left ${key}`),
          ...near(to, to + 12).map((key) => `run right ${key}`),
          ...others.flatMap(({ cues }) => cues.map((cue) => `elsewhere ${cue}`)),
        ];
        return run.map((piece, step) => {
          const isEchoed = others.some((other) => other.run[step]?.key === piece.key);
          const endsThere = others.some((other) => other.run.length === step);
          return [
            piece,
            step === 0
              ? features
              : [
                  `+run ${likeness.best}`,
                  `+run echoed ${isEchoed} ${endsThere}`,
                  `+run halves ${liken(textOf(run.slice(0, step))).best} ${liken(textOf(run.slice(step))).best}`,
                ],
          ] as const;
        });
      }),
    );
    const classes = pieces.map((piece) => (piece.isWord ? wordClassOf(piece.key) : piece.key));
    return pieces.map((piece, at) => {
      const [before, next] = [pieces[at - 1], pieces[at + 1]];
      const shape = shapeOf(piece);
      return [
        ...new Set([
          `word ${piece.key}`,
          `part ${part} ${shape} ${headed.has(piece.key)}`,
          `class ${classes[at]} ${shape}`,
          `classes ${classes[at - 1]} ${classes[at]} ${isCapital(piece)}`,
          `job ahead ${classes.slice(at, at + 4).indexOf("job")} ${classes[at - 1]}`,
          `shapes ${shapeOf(before)} ${shape} ${shapeOf(next)}`,
          `follows ${before?.key}`,
          `follows ${pieces[at - 2]?.key} ${before?.key}`,
          `precedes ${next?.key}`,
          `precedes ${next?.key} ${pieces[at + 2]?.key}`,
          ...(piece.isWord ? [] : [`joins ${piece.key} ${part} ${classes[at - 1]} ${classes[at + 1]}`]),
          ...(ofPhrase.get(piece) ?? []),
          ...(ofRun.get(piece) ?? []),
        ]),
      ];
    });
  });
}
