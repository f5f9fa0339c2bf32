import { loadChain, loadChooser, type StoredChain } from "@sincerely/labelling";
import { fitChooser, type Random, seeded, trainer, withInsides } from "@sincerely/labelling/fitting";
import { CHOICES, choiceFeatures, keyOf, toCandidates } from "../../src/job/candidates";
import { FAINTEST_MENTION } from "../../src/job/label-post";
import { toLine } from "../../src/job/lines";
import { mentionFeatures, POST_NAMES, type PostName } from "../../src/job/name-features";
import { PARTS, type Part, partFeatures, toUnits } from "../../src/job/part-features";
import type { Liken } from "../../src/labelling/likeness";
import { findNames, type NameLabel } from "../../src/labelling/pieces";
import { lettersIn, nameLabels, rangeOf } from "../corpus/align";
import { type MarkedPost, type Pools, plain, type Span } from "../corpus/content";

const TAGS: Record<string, string> = {
  f: "furniture",
  o: "other",
  h: "header",
  a: "about",
  i: "intro",
  d: "duty",
  r: "requirement",
  t: "terms",
};
const KINDS = { r: "role", c: "company", w: "recipient", g: "body", o: "rival", j: "title", n: "person", p: "place" };
const FOLDS = 3;
const RUNS = 4;
const COPIES = 4;
const FEWEST_TO_CHOOSE_BY = 5;
const SETTINGS = {
  parts: { epochs: 3, rate: 0.13, fewest: 2, dropout: 0.3, least: 0.1 },
  mentions: { epochs: 3, rate: 0.15, fewest: 3, dropout: 0.2, least: 0.15 },
};

/** The role or the company as a letter should give it: as the header does, or else in full. */
function mainName({ lines }: MarkedPost, letter: string): string | null {
  const mentions = lines
    .flat()
    .flatMap(({ tag, spans }) => spans.flatMap(({ name, text }) => (name === letter ? { tag, text } : [])));
  return (
    (mentions.find(({ tag }) => tag === "h") ?? mentions.sort((a, b) => b.text.length - a.text.length)[0])?.text ?? null
  );
}

/** The post with other names in it, and perhaps without its furniture, blank lines, bullets or half its lines, as copying loses them. */
function vary(
  post: MarkedPost,
  pools: Pools,
  smallPrint: MarkedPost["lines"],
  { pick, chance, some }: Random,
): MarkedPost {
  const names = new Map([
    ["r", pick(pools.titles)],
    ["c", pick(pools.employers)],
  ]);
  const others: Record<string, string[]> = {
    o: pools.employers,
    j: pools.titles,
    w: pools.people,
    n: pools.people,
    p: pools.places,
  };
  function swap(span: Span): Span {
    const [whole, pool] = [names.get(span.name ?? ""), others[span.name ?? ""]];
    const isShort = whole && span.text.split(" ").length < (mainName(post, span.name ?? "")?.split(" ").length ?? 0);
    const short =
      span.name === "c" ? whole?.replace(/^The /, "").split(" ")[0] : whole?.replace(/^(?:Senior|Junior) |,.*/, "");
    const text = (isShort ? short : whole) ?? (pool && span.text.includes(" ") ? pick(pool) : span.text);
    return {
      ...span,
      text:
        !/\p{Ll}/u.test(span.text) && span.text.length > 6
          ? text.toUpperCase()
          : /\p{Lu}/u.test(span.text)
            ? text
            : text.toLowerCase(),
    };
  }
  const [isBare, isSquashed, isUnmarked] = [chance(0.25), chance(0.25), chance(0.25)];
  const isCut = post.lines.length > 8 && chance(0.2);
  const isKept = ({ tag, spans }: MarkedPost["lines"][number][number]) =>
    !(isBare && /[fo]/.test(tag)) &&
    (!isCut || tag.startsWith("#") || spans.some(({ name }) => name === "g") || chance(0.5));
  const lines = post.lines.filter(([first]) => (first ? isKept(first) : !isSquashed));
  // Real posts run longer than written ones, mostly in terms that name other things.
  const end = lines.findLastIndex(([first]) => first?.tag === "t" || first?.tag === "r") + 1;
  if (end > 0 && chance(0.3)) lines.splice(end, 0, ...some(2, 10, () => pick(smallPrint)));
  const unmark = (span: Span, at: number) =>
    isUnmarked && at === 0 ? { ...span, text: span.text.replace(/^[-•*·] /, "") } : span;
  return { lines: lines.map((line) => line.map(({ tag, spans }) => ({ tag, spans: spans.map(swap).map(unmark) }))) };
}

/** The post's units as the reader cuts them, each with the part and the names that were marked there. */
function mark(post: MarkedPost, liken: Liken) {
  const rows = post.lines.flatMap((parts, at) => {
    const written = plain(parts.flatMap(({ spans }) => spans));
    const line = toLine(written, !post.lines[at - 1]?.length);
    if (!line?.text) return [];
    const marks = parts.flatMap(({ tag, spans }) =>
      spans.flatMap((span) => lettersIn(span.text).map(({ letter }) => ({ letter, tag, span }))),
    );
    // Reading takes letters out of a line, such as a link's address, and never adds one.
    let from =
      /^\W*\w{1,2}[.)] /.test(written) && line.bullet
        ? marks.length - lettersIn(written.replace(/^\W*\w{1,2}/, "")).length
        : 0;
    const own = lettersIn(line.text).map(({ letter, index }) => {
      from = marks.findIndex((one, place) => place >= from && one.letter === letter) + 1;
      return { index, ...marks[from - 1] };
    });
    return [{ line, own }];
  });
  const units = toUnits(
    rows.map(({ line }) => line),
    liken,
  );
  const marked = units.map(({ line, start, text, pieces }) => {
    const own =
      rows.find((row) => row.line === line)?.own.filter(({ index }) => index >= start && index < start + text.length) ??
      [];
    const [spans, tag = "t"] = [own.map(({ span }) => span), own[own.length >> 1]?.tag];
    const names = [...new Set(spans)].flatMap((span) =>
      span?.name ? { ...rangeOf(span, spans, lettersIn(text), text), name: span.name, goesOn: false } : [],
    );
    const part = tag.replace(/\w/, (letter) => TAGS[letter] ?? "terms") as Part;
    return { part: PARTS.includes(part) ? part : (part.slice(1) as Part), labels: nameLabels(pieces, names, KINDS) };
  });
  return { post, units, marked };
}

/** Each model is fitted on what the one before it makes of posts that it has not seen, errors included. */
export function fitPosts(posts: readonly MarkedPost[], pools: Pools, unseen: () => Liken): Record<string, StoredChain> {
  const random = seeded(1);
  const liken = unseen();
  const smallPrint = posts.flatMap(({ lines }) =>
    lines.filter(
      (line) =>
        line.length > 0 &&
        line.every(
          ({ tag, spans }) =>
            tag === "t" && plain(spans).length > 60 && spans.every(({ name }) => !name || "gpj".includes(name)),
        ),
    ),
  );
  const copies = posts.flatMap((post, source) =>
    Array.from({ length: COPIES }, (_, copy) => ({
      source,
      ...mark(copy < 1 ? post : vary(post, pools, smallPrint, random), liken),
    })),
  );
  const crossFit = <Label extends string>(model: ReturnType<typeof trainer>, settings: typeof SETTINGS.parts) => {
    const folds = Array.from({ length: FOLDS }, (_, fold) =>
      loadChain<Label>(model.fit(settings, (source) => source % FOLDS !== fold)),
    );
    return (source: number) => folds[source % FOLDS] as (typeof folds)[number];
  };

  const parts = trainer(PARTS);
  for (const { units, marked, source } of copies)
    parts.add({ features: partFeatures(units), labels: marked.map(({ part }) => part), source });
  const partsOf = crossFit<Part>(parts, SETTINGS.parts);
  const parted = copies.map((copy) => ({ ...copy, read: partsOf(copy.source)(partFeatures(copy.units)).labels }));

  const mentions = trainer(withInsides(POST_NAMES));
  for (const { units, marked, read, source } of parted) {
    mentionFeatures(units, read, liken).forEach((features, at) => {
      mentions.add({ features, labels: marked[at]?.labels ?? [], source });
    });
  }
  const mentionsOf = crossFit<NameLabel<PostName>>(mentions, SETTINGS.mentions);

  const choices = parted.flatMap(({ post, units, read, source }) => {
    const labellings = mentionFeatures(units, read, liken).map(mentionsOf(source));
    const found = (kind: PostName) =>
      labellings.flatMap((labelling, at) => findNames(units[at]?.pieces ?? [], labelling, kind, FAINTEST_MENTION));
    return (
      [
        ["role", "r"],
        ["company", "c"],
        ["recipient", "w"],
      ] as const
    ).flatMap(([choice, letter]) => {
      const [candidates, main] = [toCandidates(choice, found), mainName(post, letter)];
      const right = main ? candidates.findIndex(({ key }) => key === keyOf(main)) : candidates.length;
      return {
        rivals: choiceFeatures(choice, candidates, units, read, liken),
        right,
        source,
        choice,
        isCopy: post !== posts[source],
      };
    });
  });
  // One that no candidate has teaches nothing about choosing.
  const choosable = choices.filter(({ right }) => right >= 0);
  const choosers = Array.from({ length: FOLDS }, (_, fold) =>
    loadChooser(
      fitChooser(
        choosable.filter(({ source }) => source % FOLDS !== fold),
        FEWEST_TO_CHOOSE_BY,
      ),
    ),
  );
  for (const choice of Object.keys(CHOICES)) {
    const own = choices.filter((one) => one.choice === choice && !one.isCopy);
    const right = own.filter(({ rivals, right, source }) => {
      const chances = choosers[source % FOLDS]?.(rivals) ?? [];
      return chances.indexOf(Math.max(...chances)) === right;
    });
    process.stdout.write(
      `${choice}: exactly right in ${right.length} of ${own.length} posts, each left out of the fit\n`,
    );
  }
  return {
    parts: parts.fit({ ...SETTINGS.parts, runs: RUNS }),
    mentions: mentions.fit({ ...SETTINGS.mentions, runs: RUNS }),
    choices: fitChooser(choosable, FEWEST_TO_CHOOSE_BY),
  };
}
