import { INTENT_GROUPS, INTENT_KINDS, SLOTS, similarity, sumOf } from "@sincerely/core";
import { toOdds } from "@sincerely/labelling";
import { type Random, seeded, trainer, withInsides } from "@sincerely/labelling/fitting";
import { breakFeatures, kindFeatures, longFeatures, piecesOf, slotFeatures } from "../src/features";
import { type MeaningWeights, mayLast, type Weights } from "../src/reader";
import type { MarkedMessage, MarkedRequest } from "./messages";

const SETTINGS = {
  breaks: { epochs: 3, rate: 0.15, fewest: 4, dropout: 0.2, least: 0.2, refits: true },
  kinds: { epochs: 4, rate: 0.2, fewest: 4, dropout: 0.25, least: 0.25, refits: true },
  slots: { epochs: 3, rate: 0.2, fewest: 4, dropout: 0.2, least: 0.3, refits: true },
  lasting: { epochs: 8, rate: 0.2, fewest: 3, dropout: 0.3, least: 0.15, refits: true },
  long: { epochs: 20, rate: 0.15, runs: 4, fewest: 3, dropout: 0.4, least: 0.03 },
};
const JOINTS = [" and ", " and ", ", and ", ". also ", ". Also, ", ", ", ". ", " and also ", " then ", ", but ", " + "];
const JOINED = 2_500;
const LONGEST_JOINED = 60;

export function fitWeights(messages: readonly MarkedMessage[], meanings: ReadonlyMap<string, number[]>): Weights {
  const random = seeded(1);
  const requests = messages.flatMap((message) => message.requests);
  const [kinds, slots, lasting] = [trainer(INTENT_KINDS), trainer(withInsides(SLOTS)), trainer(["-", "lasting"])];
  for (const [source, request] of requests.entries()) {
    const { kind, text } = request;
    for (const typed of [text, hastily(text, random)]) {
      const features = [kindFeatures(piecesOf(typed))];
      kinds.add({ features, labels: [kind], source });
      if (mayLast(kind)) lasting.add({ features, labels: [request.lasting ? "lasting" : "-"], source });
    }
    // These say "always" in the same words, and there are more of them.
    if (kind === "never-say") lasting.add({ features: [kindFeatures(piecesOf(text))], labels: ["lasting"], source });
    for (const typed of [text, text.toLowerCase()]) {
      const labels = slotLabels(typed, request);
      const inDraft = random.chance(WITH_DRAFT)
        ? labels.map((label) => random.chance(chanceInDraft(label, kind)))
        : undefined;
      slots.add({ features: slotFeatures(piecesOf(typed), kind, inDraft), labels, source });
    }
  }

  const breaks = trainer(["-", "opens"]);
  const written = messages.map((message) => message.requests.map(({ text }) => `${text} `));
  for (const texts of [...written, ...joinedRequests(messages, random)]) {
    const starts = texts.slice(1).map((_, at) => texts.slice(0, at + 1).join("").length);
    const pieces = piecesOf(texts.join(""));
    breaks.add({
      features: breakFeatures(pieces),
      labels: pieces.map(({ start }) => (starts.includes(start) ? "opens" : "-")),
    });
  }

  return {
    breaks: breaks.fit(SETTINGS.breaks),
    kinds: kinds.fit(SETTINGS.kinds),
    slots: slots.fit(SETTINGS.slots),
    lasting: lasting.fit(SETTINGS.lasting),
    meaning: fitMeaning(requests, meanings, random),
  };
}

// The messages were written with no draft beside them, so which of their words it has is drawn, at rates that are guesses.
const WITH_DRAFT = 0.8;
const IN_DRAFT: Record<string, number> = {
  part: 0.65,
  before: 0.65,
  after: 0.65,
  old: 0.9,
  to: 0.2,
  new: 0.15,
  fact: 0.2,
  words: 0.25,
  topic: 0.4,
};
const chanceInDraft = (label: string, kind: string) =>
  label.startsWith("old") && kind === "never-say" ? 0.5 : (IN_DRAFT[label.replace("+", "")] ?? 0.1);

const slotLabels = (text: string, { spans }: MarkedRequest): string[] =>
  piecesOf(text).map(({ start, end }) => {
    const span = spans.find((one) => one.start < end && start < one.end);
    return span ? span.slot + (start > span.start ? "+" : "") : "-";
  });

/** In lower case, without punctuation, and with a letter lost or two exchanged here and there. */
const hastily = (text: string, { chance, between }: Random): string =>
  text
    .toLowerCase()
    .replace(/[,.?!](?= |$)/g, "")
    .replace(/[a-z]{5,}/g, (word) => {
      const at = between(1, word.length - 2);
      return chance(0.15)
        ? word.slice(0, at) + word[at + 1] + (chance(0.5) ? word[at] : "") + word.slice(at + 2)
        : word;
    });

/** Written messages with two requests are few, so short ones are paired too. */
function joinedRequests(messages: readonly MarkedMessage[], { pick }: Random): string[][] {
  const asking: readonly string[] = [
    ...INTENT_GROUPS.edit,
    ...INTENT_GROUPS.writing,
    ...INTENT_GROUPS.question,
    "never-say",
  ];
  const texts = messages.flatMap(({ requests: [only, second] }) =>
    only && !second && asking.includes(only.kind) && only.text.length <= LONGEST_JOINED ? only.text : [],
  );
  return Array.from({ length: JOINED }, () => {
    const [, end, opening] = /^([,.]? )(.*)$/.exec(pick(JOINTS)) ?? [];
    return [pick(texts).replace(/[.?!]$/, "") + end, opening + pick(texts)];
  });
}

const MEANING = { epochs: 6, rate: 1.2, step: 0.1 };

/** Logistic regression on the sentence model's vectors, by AdaGrad. */
function fitMeaning(
  requests: readonly MarkedRequest[],
  meanings: ReadonlyMap<string, number[]>,
  random: Random,
): MeaningWeights {
  const examples = requests.map(({ kind, text }) => ({ kind, vector: [...(meanings.get(text) ?? []), 1] }));
  const zeros = () => INTENT_KINDS.map(() => (examples[0]?.vector ?? []).map(() => 0));
  const [rows, squares] = [zeros(), zeros()];
  for (let epoch = 0; epoch < MEANING.epochs; epoch++) {
    for (const { kind, vector } of random.shuffle(examples)) {
      const odds = toOdds(Float64Array.from(rows, (row) => similarity(vector, row)));
      const total = sumOf([...odds], Number);
      for (const [label, row] of rows.entries()) {
        const [error, sums = []] = [Number(INTENT_KINDS[label] === kind) - (odds[label] ?? 0) / total, squares[label]];
        if (Math.abs(error) < 0.002) continue;
        for (const [at, value] of vector.entries()) {
          sums[at] = (sums[at] ?? 0) + (error * value) ** 2;
          row[at] = (row[at] ?? 0) + (MEANING.rate * error * value) / Math.sqrt(0.1 + (sums[at] ?? 0));
        }
      }
    }
  }
  return { step: MEANING.step, rows: rows.map((row) => row.map((weight) => Math.round(weight / MEANING.step))) };
}

export function fitLong(messages: readonly { label: string; text: string }[]) {
  const model = trainer(["told", "pasted"]);
  for (const { label, text } of messages) model.add({ features: [longFeatures(text)], labels: [label] });
  return model.fit(SETTINGS.long);
}
