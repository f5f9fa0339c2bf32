// What the models see of each word in an entry's heading, or at the top of the resume, to tell which name it is part of.
import { band } from "@sincerely/labelling";
import { grade, type Liken, lookFeatures } from "../labelling/likeness";
import { type Piece, shapeOf, textOf } from "../labelling/pieces";
import { faceAt } from "../lines/line";
import { lookUpPlace } from "../names/places";
import { wordClassOf } from "../names/word-classes";
import type { Phrase, Role, SeenLine } from "./line-features";
import { mailboxTest } from "./line-features";

/** Each run of lines with this role, among those given. */
export function runsOf(role: Role, roles: readonly Role[], isWanted: (at: number) => boolean): number[][] {
  const runs: number[][] = [];
  roles.forEach((own, at) => {
    if (own !== role || !isWanted(at)) return;
    const last = runs.at(-1);
    if (last?.at(-1) === at - 1) last.push(at);
    else runs.push([at]);
  });
  return runs;
}

const lookOf = (phrase: Phrase | undefined) => phrase?.likeness.best.replace(/#.*/, "heading") ?? "none";

/** "Voss & Pruitt" may finish a list that a comma began. */
const isPaired = (phrase: Phrase | undefined) => phrase?.pieces.some(({ key }) => key === "_&_" || key === "and");

/** The features of each piece of these lines, with those that `ofPhrase` adds for the phrase that it stands in. */
function pieceFeatures(
  lines: readonly SeenLine[],
  liken: Liken,
  ofPhrase: (phrase: Phrase, line: SeenLine) => string[],
): string[][] {
  const all = lines.flatMap(({ phrases }) => phrases);
  return lines.flatMap((line, row) => {
    const above = lines[row - 1];
    const shared = new Map(
      line.phrases.map((phrase) => {
        const at = all.indexOf(phrase);
        const [first, last] = [phrase.pieces[0], phrase.pieces.at(-1)].map((piece) =>
          line.pieces.indexOf(piece as Piece),
        ) as [number, number];
        const [before, next] = [line.pieces[first - 1]?.key ?? "^", line.pieces[last + 1]?.key ?? "$"];
        const place = (one?: Phrase) => (one ? lookUpPlace(textOf(one.pieces)) : "none");
        const features = [
          ...lookFeatures("in", phrase.likeness),
          `between ${before} ${next}`,
          `after ${before} ${lookOf(all[at - 1])}`,
          `after ${before} ${lookOf(all[at - 1])} as ${lookOf(phrase)}`,
          `before ${next} ${lookOf(all[at + 1])}`,
          `before ${next} ${lookOf(all[at + 1])} as ${lookOf(phrase)}`,
          `place ${place(phrase)} ${next} ${place(all[at + 1])}`,
          `listed ${Math.min(phrase.pieces.length, 3)} ${before} ${next} ${isPaired(phrase)} ${isPaired(all[at + 1])}`,
          `listed after ${all[at - 1]?.pieces.length === 1} ${before} ${isPaired(phrase)}`,
          `from the end ${Math.min(line.phrases.length - line.phrases.indexOf(phrase), 4)} ${place(line.phrases.at(-1))} ${line.phrases[0] === phrase}`,
          `label ${before.startsWith(":") ? line.pieces[first - 2]?.key : "none"}`,
          ...ofPhrase(phrase, line),
        ];
        return [phrase, features];
      }),
    );
    return line.pieces.map((piece, at) => {
      const [before, next] = [line.pieces[at - 1], line.pieces[at + 1]];
      const phrase = line.phrases.find(({ pieces }) => pieces.includes(piece));
      const own = [
        `word ${piece.key}`,
        `shapes ${shapeOf(before)} ${shapeOf(piece)}`,
        `shapes-next ${shapeOf(piece)} ${shapeOf(next)}`,
        `follows ${before?.key}`,
        `precedes ${next?.key}`,
      ];
      if (!phrase) {
        const [left, right] = [
          line.phrases.findLast(({ pieces }) => (pieces[0]?.start ?? 0) < piece.start),
          line.phrases.find(({ pieces }) => (pieces[0]?.start ?? 0) > piece.start),
        ];
        const isFaceKept = faceAt(line, before?.start ?? 0) === faceAt(line, next?.start ?? 0);
        return [
          ...own,
          "between phrases",
          `joins ${piece.key} ${left?.pieces.length === 1} ${isPaired(right)}`,
          `joins ${piece.key} ${lookOf(left)}`,
          `leads ${piece.key} ${lookOf(right)}`,
          `joins ${piece.key} ${lookOf(left)} ${lookOf(right)} ${isFaceKept}`,
        ];
      }
      const index = phrase.pieces.indexOf(piece);
      const isFirst = index === 0;
      const wraps =
        at === 0 && above
          ? [
              `wraps ${above.full} ${faceAt(line, 0) === faceAt(above, above.text.length) && line.size === above.size} ${line.gap}`,
              `wraps after ${above.pieces.at(-1)?.key}`,
              `wraps to ${shapeOf(piece)} ${lookOf(above.phrases.at(-1))} ${lookOf(phrase)}`,
              `wraps as ${liken(`${textOf(above.phrases.at(-1)?.pieces ?? [])} ${textOf(phrase.pieces)}`).best} ${lookOf(phrase)}`,
            ]
          : [];
      // With no separator, only the looks of the two halves show where one name ends and the next begins.
      const halves =
        isFirst || !piece.isWord || phrase.pieces.length > 12
          ? []
          : [phrase.pieces.slice(0, index), phrase.pieces.slice(index)].map((half) => liken(textOf(half)));
      const [left, right] = halves;
      return [
        ...own,
        ...wraps,
        `opens ${isFirst} ${at === 0} ${piece === phrase.pieces.at(-1)}`,
        `class ${wordClassOf(piece.key)} ${isFirst}`,
        `classes ${isFirst ? "^" : wordClassOf(before?.key ?? "")} ${wordClassOf(piece.key)}`,
        ...(left && right
          ? [`halves ${left.best} ${right.best}`, ...lookFeatures("left", left), ...lookFeatures("right", right)]
          : []),
        ...(shared.get(phrase) ?? []).map((feature) => `${isFirst ? "" : "+"}${feature}`),
      ];
    });
  });
}

/** For each entry's heading. A resume orders all of them alike, so what stands in the same slot of the others counts too. */
export function entryFeatures(
  entries: readonly (readonly SeenLine[])[],
  top: readonly SeenLine[],
  liken: Liken,
): string[][][] {
  const atTop = new Set(
    top.flatMap(({ phrases }) => phrases.slice(0, -1).map(({ pieces }) => textOf(pieces).toLowerCase())),
  );
  const opening = entries[0]?.[0]?.dates[0]?.at.start === 0 ? "dates" : lookOf(entries[0]?.[0]?.phrases[0]);
  const slots = new Map<string, Phrase[]>();
  const slotOf = new Map<Phrase, string>();
  for (const lines of entries) {
    lines.forEach((line, row) => {
      line.phrases.forEach((phrase, at) => {
        const slot = `${lines.length - row} ${at} ${faceAt(line, phrase.pieces[0]?.start ?? 0)} ${line.size.toFixed(1)}`;
        slotOf.set(phrase, slot);
        slots.get(slot)?.push(phrase) ?? slots.set(slot, [phrase]);
      });
    });
  }
  return entries.map((lines, entry) => {
    const phrases = lines.flatMap((line) => line.phrases);
    const hadEmployerLine = entries[entry - 1]?.[0]?.phrases.every(({ likeness }) => likeness.of("title") < 0.4);
    return pieceFeatures(lines, liken, (phrase, line) => {
      const peers = (slots.get(slotOf.get(phrase) ?? "") ?? []).slice(0, MOST_PEERS).filter((peer) => peer !== phrase);
      const rivals = phrases.slice(0, MOST_PEERS).filter((rival) => rival !== phrase);
      return [
        `slot ${band(lines.indexOf(line), 1, 2)} of ${band(lines.length, 2, 3, 4)} ${band(line.phrases.indexOf(phrase), 1, 2)} of ${band(line.phrases.length, 2, 3)}`,
        `face ${faceAt(line, phrase.pieces[0]?.start ?? 0) === ""} ${line.dates.length > 0}`,
        `also at the top ${atTop.has(textOf(phrase.pieces).toLowerCase())} ${lookOf(phrase) === "title"}`,
        `below dates ${lines.slice(0, lines.indexOf(line)).some(({ dates }) => dates.length > 0)} ${opening} ${lookOf(phrases[0])} ${line.phrases[0] === phrase}`,
        `second of a line ${line.phrases.indexOf(phrase) === 1} ${lookOf(line.phrases[0])} ${lines.length === 1} ${hadEmployerLine}`,
        ...(["title", "employer", "place"] as const).flatMap((look) => {
          const own = phrase.likeness.of(look);
          const best = (among: readonly Phrase[]) => Math.max(0, ...among.map(({ likeness }) => likeness.of(look)));
          const mean = peers.reduce((sum, { likeness }) => sum + likeness.of(look), 0) / peers.length;
          const earlier = rivals.slice(0, phrases.indexOf(phrase));
          return [
            `peers ${look} ${peers.length === 0 ? "none" : band(mean, 0.1, 0.3, 0.55, 0.8)}`,
            `rivals ${look} ${own > best(rivals)} ${grade(best(rivals))}`,
            `earlier ${look} ${grade(best(earlier))}`,
          ];
        }),
      ];
    });
  });
}

// Enough to show a habit, and few enough to keep the work linear.
const MOST_PEERS = 20;

/** For the lines that may hold the person's name and town. */
export function topFeatures(top: readonly SeenLine[], all: readonly SeenLine[], liken: Liken): string[][] {
  const largest = all.reduce((size, line) => Math.max(size, line.size), 0);
  const isInMailbox = mailboxTest(all);
  const pieces = top.flatMap((line) => line.pieces);
  const phrases = top.flatMap((line) => line.phrases);
  return pieceFeatures(top, liken, (phrase, line) => [
    `row ${band(top.indexOf(line), 1, 2, 4)} ${band(all.indexOf(line), 1, 3, 8)} ${band(line.phrases.indexOf(phrase), 1)}`,
    `size ${band(line.size, 1.05, 1.3, 1.7)} ${line.size === largest} ${line.level}`,
    `mailbox ${band(phrase.pieces.filter(isInMailbox).length, 1, 2)}`,
    `after a name ${phrases.slice(0, phrases.indexOf(phrase)).some(({ likeness, pieces: own }) => likeness.of("person") > 0.5 || own.some(isInMailbox))}`,
  ]).map((features, at) => [...features, `in mailbox ${isInMailbox(pieces[at] as Piece)}`]);
}
