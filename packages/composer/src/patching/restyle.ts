import { type Brief, NUDGES, type Nudge, nudgeSignOff, type Problem, SIGN_OFF_WORDS, signOffOf } from "@sincerely/core";
import { hasFigure, mendArticles, upperFirst } from "@sincerely/english";
import { countWords } from "@sincerely/prose";
import { withoutFigures } from "../grammar/figures";
import { voiceOf } from "../letter/voice";
import { factSayer } from "../saying/say-fact";
import { samePlace } from "../saying/timeline";
import { type BodySentence, BULLET, type Edit, proposal, readParts } from "./passages";
import { continues } from "./references";
import { factToldBy, restate } from "./restate";
import { REWORDINGS } from "./rewordings";
import { join, split } from "./split-join";

// A shorter sentence is not worth splitting.
const LONG_SENTENCE = 16;
// Only a sentence that tells one fact and little else can be swapped for that fact.
const SAME_FACT = 0.6;
const TELLS_FACT = 0.3;

/** Every edit that rules can make in the direction of a nudge. */
export function proposeRestyle(text: string, nudge: Nudge, brief: Brief): Problem[] {
  const { greeting, body, signOff } = readParts(text);
  const { allows } = voiceOf(brief, "", {});
  const message = `You asked for: ${NUDGES[nudge].label.toLowerCase()}.`;
  return [
    ...(greeting ? [{ ...greeting, next: restyleGreeting(greeting.text, nudge) }] : []),
    ...editsOf(body, nudge, brief),
    ...(signOff ? [{ ...signOff, next: restyleSignOff(signOff.text, nudge) }] : []),
  ]
    .filter(
      ({ start, end, next }) => next !== text.slice(start, end) && (allows(next) || !allows(text.slice(start, end))),
    )
    .map((edit) => proposal(text, edit, `ask-${nudge}`, message, edit.next));
}

function editsOf(body: readonly BodySentence[], nudge: Nudge, brief: Brief): Edit[] {
  if (nudge === "more-bullets") return asBullets(body, brief);
  if (nudge === "fewer-bullets") return asProse(body, brief);
  if (nudge === "less-concise") return joined(body, brief);
  return body.map((sentence, at) => ({
    ...sentence,
    next: restyleSentence(sentence.text, nudge, brief, body[at - 1]?.text),
  }));
}

/** Whether the second goes on about the first, or tells a deed of the job that the first names or tells of. */
function belongTogether(first: string, second: string, brief: Brief): boolean {
  if (continues(second)) return true;
  const [earlier, later] = [first, second].map((text) => factToldBy(text, brief, TELLS_FACT)?.position);
  if (!later) return false;
  return earlier ? samePlace(earlier, later) : later.employer !== null && first.includes(later.employer);
}

function joined(body: readonly BodySentence[], brief: Brief): Edit[] {
  const edits: Edit[] = [];
  for (const [at, second] of body.entries()) {
    const first = body[at - 1];
    const next = first?.line === second.line && edits.at(-1)?.end !== first.end && join(first.text, second.text);
    if (first && next && belongTogether(first.text, second.text, brief))
      edits.push({ start: first.start, end: second.end, next });
  }
  return edits;
}

export function restyleSentence(sentence: string, nudge: Nudge, brief: Brief, before = ""): string {
  const worded = (REWORDINGS[nudge] ?? []).reduce(reword, sentence);
  switch (nudge) {
    case "more-formal":
    case "less-warm":
      return worded.replace(/!+$/, ".");
    case "more-concise":
      return (countWords(worded) >= LONG_SENTENCE && split(worded)) || worded;
    case "fewer-numbers":
      if (!/\b(?:I|[Mm]y)\b/.test(sentence) || /\ba (?:dozen|hundred|thousand|million)\b/.test(sentence))
        return sentence;

      return withoutFigures(sentence.replace(/\.$/, ""))?.concat(sentence.endsWith(".") ? "." : "") ?? sentence;
    case "more-numbers": {
      const fact = !hasFigure(sentence) && factToldBy(sentence, brief, SAME_FACT);
      const told = fact && hasFigure(fact.text) && restate(fact, { ...brief, style: undefined }, before);
      return told ? (BULLET.exec(sentence)?.[0] ?? "") + told : sentence;
    }
    default:
      return worded;
  }
}

function reword(sentence: string, [pattern, replacement]: readonly [string, string]): string {
  const phrase = new RegExp(`(?<![\\w'’-])(?:${pattern})(?![\\w'’-])`, "gi");
  const reworded = sentence.replace(phrase, (match: string, ...groups: unknown[]) => {
    const filled = replacement.replace(/\$(\d)/g, (_, group) => `${groups[group - 1] ?? ""}`);
    const typeset = sentence.includes("’") ? filled.replaceAll("'", "’") : filled;
    return /^[A-Z]/.test(match) && (sentence.startsWith(match) || !/^I\b/.test(match)) ? upperFirst(typeset) : typeset;
  });
  return reworded !== sentence && mendArticles(sentence) === sentence ? mendArticles(reworded) : reworded;
}

const UNNAMED =
  /^(?:there|all|team|sir|madam|(?:the )?(?:hiring|recruit\w+|selection|search)\b.*|sir or madam|sir\/madam)?$/i;
const TITLED = /^(?:Mr|Mrs|Ms|Mx|Miss|Dr|Prof|Professor|Rev|Chef)\b| (?:and|team|manager|committee)\b/i;

function restyleGreeting(greeting: string, nudge: Nudge): string {
  const [, word = "", name = ""] = /^(dear|hello|hi|hey|to whom it may concern) ?(.*?)[,:!]?$/i.exec(greeting) ?? [];
  if (!word) return greeting;
  const isFormal = /^(?:dear|to)/i.test(word);
  if (nudge === "more-formal" && !isFormal) return `Dear ${UNNAMED.test(name) ? "Hiring Manager" : name},`;
  if (nudge !== "less-formal" || /^(?:hi|hey)$/i.test(word)) return greeting;
  if (UNNAMED.test(name)) return isFormal ? "Hello," : "Hi,";
  return TITLED.test(name) ? `Hello ${name},` : `${isFormal ? "Hello" : "Hi"} ${name.split(" ", 1)[0]},`;
}

function restyleSignOff(line: string, nudge: Nudge): string {
  const signOff = signOffOf(line);
  const next = signOff && nudgeSignOff(signOff, nudge);
  return next && next !== signOff ? `${SIGN_OFF_WORDS[next]},` : line;
}

function runsOf(body: readonly BodySentence[], joins: (sentence: BodySentence, last?: BodySentence) => boolean) {
  const runs: BodySentence[][] = [[]];
  for (const sentence of body) {
    if (joins(sentence, runs.at(-1)?.at(-1))) runs.at(-1)?.push(sentence);
    else runs.push(joins(sentence) ? [sentence] : []);
  }
  return runs.flatMap((run) => (run[0] ? [{ run, start: run[0].start, end: run.at(-1)?.end ?? 0 }] : []));
}

/** A paragraph that tells two or more achievements becomes a list. What follows on from one stays in its item. */
function asBullets(body: readonly BodySentence[], brief: Brief): Edit[] {
  const tells = ({ text }: BodySentence) => !continues(text) && factToldBy(text, brief, TELLS_FACT) !== undefined;
  return runsOf(body, ({ line }, last) => !last || last.line === line).flatMap(({ run, start, end }) => {
    if (run.filter(tells).length < 2 || run.some(({ text }) => BULLET.test(text)) || run[0] === body[0]) return [];
    const next = run.map((one) => {
      if (one.text.endsWith(":")) return `\n\n${one.text}`;
      return tells(one) ? `\n- ${one.text.replace(/^I also /, "I ")}` : ` ${one.text}`;
    });
    return [{ start, end, next: next.join("").trim() }];
  });
}

/** A list becomes a paragraph, if every item can be made a sentence. */
function asProse(body: readonly BodySentence[], brief: Brief): Edit[] {
  const asSentence = ({ text }: BodySentence) => {
    const item = text.replace(BULLET, "").replace(/[.;,]$/, "");
    if (!BULLET.test(text)) return text;
    if (/\bI\b|^My /.test(item)) return `${upperFirst(item)}.`;
    const { position = null } = factToldBy(item, brief) ?? {};
    const saying = factSayer(brief)({ id: "", kind: "achievement", text: item, position, section: null });
    return saying?.as === "sentences" ? saying.sentences.map((said) => `${upperFirst(said)}.`).join(" ") : "";
  };
  return runsOf(body, ({ text, line }, last) => BULLET.test(text) || last?.line === line).flatMap(
    ({ run, start, end }) => {
      const sentences = run.map(asSentence);
      return sentences.every(Boolean) ? [{ start, end, next: sentences.join(" ") }] : [];
    },
  );
}
