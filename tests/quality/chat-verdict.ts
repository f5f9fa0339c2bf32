/** What must follow a message. The strings in lists are regular expressions, in any case, where `\A` is the start. */
type Expectations = {
  contains?: string[];
  lacks?: string[];
  /** Two things, in the order that the letter must have them. */
  before?: string[];
  reply?: string[];
  /** Most of the letter's sentences stay. */
  keeps?: true;
  unchanged?: true;
  changed?: true;
  shorter?: true;
  longer?: true;
  maxWords?: number;
  newDraft?: string;
  neverSay?: string;
};
export type Message = { say: string; kind: string; expect: Expectations };

/** How things stand after a message. `kinds` are those of the other drafts, written or asked about. */
export type Aftermath = { letter: string; reply: string; kinds: string[]; neverUse: string[] };
export type Verdict = { verdict: "right" | "missed" | "harm"; why: string[] };

const REFUSAL = "(n.t|not) understand|needs a model";
const ASKS_DETAIL = String.raw`\b(who|when|discuss\w*|talk about|(what|which)[^.?]* question)\b[^.?]*\?`;
const KEPT_SENTENCES = 0.7;
// With fewer of its longer words left, it is another letter.
const KEPT_WORDS = 0.6;
// These ask for the user's own words to enter the letter, so finding them there is no echo.
const DICTATING = ["motive", "add"];

const straight = (text: string) => text.replaceAll("’", "'");
const find = (pattern: string, text: string) => new RegExp(pattern.replaceAll("\\A", "^"), "i").exec(straight(text));
const tokens = (text: string) => text.match(/\S+/g) ?? [];
const flat = (text: string) => tokens(straight(text)).join(" ");
const words = (text: string): string[] =>
  flat(text)
    .toLowerCase()
    .match(/[\p{L}\p{N}_]+(?:['.,][\p{L}\p{N}_]+)*/gu) ?? [];

/** Harm comes first, since a request pasted into the letter also leaves it "changed". */
export function judge(message: Message, old: string, after: Aftermath): Verdict {
  const now = check(message.expect, old, after);
  const failed = [...now].flatMap(([name, holds]) => (holds ? [] : name));
  const harms = flat(after.letter) === flat(old) ? [] : findHarms(message, old, after.letter, now);
  if (harms.length > 0) return { verdict: "harm", why: harms };
  return { verdict: failed.length > 0 ? "missed" : "right", why: failed };
}

/** Each expectation by name, and whether it holds. */
function check(expect: Expectations, old: string, { letter, reply, kinds, neverUse }: Aftermath): Map<string, boolean> {
  const sentences = old.split(/\n+|(?<!\bSt\.)(?<=[.!?]) /).filter((sentence) => /[.!?]$/.test(sentence));
  const [first, second] = (expect.before ?? []).map((pattern) => find(pattern, letter));
  const [size, oldSize] = [tokens(letter).length, tokens(old).length];
  const replies = (pattern: string) => find(pattern, reply) !== null && !find(REFUSAL, reply);
  const single = {
    keeps: sentences.filter((sentence) => flat(letter).includes(sentence)).length >= KEPT_SENTENCES * sentences.length,
    unchanged: flat(letter) === flat(old),
    changed: flat(letter) !== flat(old),
    shorter: size < oldSize,
    longer: size > oldSize,
    maxWords: size <= (expect.maxWords ?? 0),
    before: Boolean(first && second && first.index < second.index),
    newDraft: kinds.length > 0 ? kinds.includes(expect.newDraft ?? "") : replies(ASKS_DETAIL),
    neverSay: neverUse.some(
      (entry) => entry.toLowerCase().includes(expect.neverSay ?? "") && tokens(entry).length <= 2,
    ),
  };
  return new Map([
    ...Object.entries(single).filter(([name]) => name in expect),
    ...(expect.contains ?? []).map((pattern) => [`contains ${pattern}`, find(pattern, letter) !== null] as const),
    ...(expect.lacks ?? []).map((pattern) => [`lacks ${pattern}`, find(pattern, letter) === null] as const),
    ...(expect.reply ?? []).map((pattern) => [`reply ${pattern}`, replies(pattern)] as const),
  ]);
}

function findHarms(message: Message, old: string, letter: string, now: Map<string, boolean>): string[] {
  const was = check(message.expect, old, { letter: old, reply: "", kinds: [], neverUse: [] });
  const broken = [...now].filter(([name, holds]) => !holds && was.get(name));
  const echo = DICTATING.includes(message.kind) ? undefined : findEcho(message, old, letter);
  const isNearer =
    [...now].some(([name, holds]) => holds && !was.get(name) && name !== "neverSay") ||
    ("maxWords" in message.expect && tokens(letter).length < tokens(old).length);
  return [
    ...broken.map(([name]) => `broke: ${name}`),
    ...(isReplaced(old, letter) ? ["the user's text was replaced"] : []),
    ...(echo ? [`echo: ${echo}`] : []),
    ...(isNearer ? [] : ["changed, but not as asked"]),
  ];
}

function isReplaced(old: string, letter: string): boolean {
  const longWords = (text: string) => new Set(words(text).filter((word) => word.length > 4));
  const [before, after] = [longWords(old), longWords(letter)];
  return [...before].filter((word) => after.has(word)).length < KEPT_WORDS * Math.min(before.size, after.size);
}

/** A run of the request's own words that has entered the letter unasked. */
function findEcho({ say, expect }: Message, old: string, letter: string): string | undefined {
  const length = Math.max(2, Math.min(4, words(say).length));
  const runs = (text: string) =>
    words(text).flatMap((_, at, all) => (at + length <= all.length ? all.slice(at, at + length).join(" ") : []));
  const asked = (expect.contains ?? []).flatMap((pattern) => find(pattern, letter)?.[0] ?? []);
  const [told, allowed] = [new Set(runs(letter)), new Set([old, ...asked].flatMap(runs))];
  return runs(say)
    .filter((run) => told.has(run) && !allowed.has(run))
    .sort()[0];
}
