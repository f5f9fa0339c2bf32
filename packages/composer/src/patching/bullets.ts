import type { Brief } from "@sincerely/core";
import { upperFirst } from "@sincerely/english";
import { factSayer } from "../saying/say-fact";
import { type BodySentence, BULLET, type Edit } from "./passages";
import { continues } from "./references";
import { factToldBy } from "./restate";

const TELLS_FACT = 0.3;

function runsOf(body: readonly BodySentence[], joins: (sentence: BodySentence, last?: BodySentence) => boolean) {
  const runs: BodySentence[][] = [[]];
  for (const sentence of body) {
    if (joins(sentence, runs.at(-1)?.at(-1))) runs.at(-1)?.push(sentence);
    else runs.push(joins(sentence) ? [sentence] : []);
  }
  return runs.flatMap((run) => (run[0] ? [{ run, start: run[0].start, end: run.at(-1)?.end ?? 0 }] : []));
}

/** A paragraph that tells two or more achievements becomes a list. What follows on from one stays in its item. */
export function asBullets(body: readonly BodySentence[], brief: Brief): Edit[] {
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
export function asProse(body: readonly BodySentence[], brief: Brief): Edit[] {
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
