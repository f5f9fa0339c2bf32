// Answers to questions about the job and the draft. They quote the post, the resume and the draft, and judge nothing.
import { type Brief, type DraftKind, type Embedder, type Intent, KIND_TRAITS } from "@sincerely/core";
import type { Draft } from "@sincerely/db";
import { findNamed, matchRequirements } from "@sincerely/evidence";
import { countWords, lengthIn, splitSentences } from "@sincerely/prose";
import { untoldFacts } from "@sincerely/revise";
import { buildBrief } from "../../brief/brief";
import { loadRequest, type ReadingDesk } from "../../drafts/load-request";
import { rankStored, readDraft } from "../../drafts/read-stored";
import { draftOfKind, type Situation } from "../../tools/turn";
import { findTerms, sentencesOfPost } from "./post-lines";
import { SAYINGS } from "./sayings";

type Desk = ReadingDesk & { embedder: Embedder };

const MAX_LISTED = 10;
const USUAL_LETTER_WORDS = { least: 190, most: 400 };

const quote = (line: string) => `“${line}”`;

function list(heading: string, lines: readonly string[]): string {
  const more = lines.length > MAX_LISTED ? [`and ${lines.length - MAX_LISTED} more`] : [];
  return lines.length > 0
    ? [heading, ...[...lines.slice(0, MAX_LISTED), ...more].map((line) => `• ${line}`)].join("\n")
    : "";
}

const postSays = (lines: readonly string[]) =>
  lines.length === 1 ? `The post says: ${quote(lines[0] ?? "")}` : list("The post says:", lines);

export async function answerQuestion(
  desk: Desk,
  situation: Situation,
  question: Intent,
  kind?: DraftKind,
): Promise<string> {
  const { application } = situation;
  if (!application) return SAYINGS.needsPost;
  const draft = draftOfKind(situation, kind);
  if (question.kind === "ask-fit" || question.kind === "ask-missing") await rankStored(desk, application.id);
  const brief = buildBrief(await loadRequest(desk.db, desk.userId, application, draft ?? { kind: "cover-letter" }));
  const { job } = brief;
  const topic = question.slots.topic?.[0] ?? question.text;

  switch (question.kind) {
    case "ask-fit":
    case "ask-missing":
      return situation.hasResume ? describeFit(brief, question.kind === "ask-fit") : SAYINGS.needsResume;
    case "ask-wants":
      return list("They ask for:", job.requirements) || "I found no requirements in the post.";
    case "ask-duties":
      return list("The post lists this work:", job.duties) || "I found no duties in the post.";
    case "ask-employer":
      return postSays(job.about) || "The post says nothing about the employer that I can find.";
    case "ask-need":
    case "ask-post":
      return describeTopic(topic, brief, desk.embedder, question.kind === "ask-need");
    case "ask-length":
    case "ask-unused":
    case "ask-said":
    case "ask-ready":
      return draft
        ? describeDraft(question, topic, draft, brief, desk)
        : `There is no ${KIND_TRAITS[kind ?? "cover-letter"].name} yet.`;
  }
  const { name = "that", lines = [] } = findTerms(question.kind, job) ?? {};
  const known = question.kind === "ask-contact" && job.recipient ? `Write to ${job.recipient}.` : "";
  return (
    [known, postSays(lines)].filter(Boolean).join(" ") ||
    `I can't find ${name} in the post. The Job tab has its whole text.`
  );
}

/** Each requirement with the line that shows it, or failing that the closest one. */
function weigh(brief: Brief) {
  const { job, facts, today } = brief;
  return matchRequirements(job, facts, new Date(today), brief).map(({ requirement, factIds, perhapsIds }) => ({
    requirement,
    shown: facts.find(({ id }) => id === factIds[0])?.text,
    closest: facts.find(({ id }) => id === perhapsIds[0])?.text,
  }));
}

function describeFit(brief: Brief, withShown: boolean): string {
  const all = weigh(brief);
  if (all.length === 0) return "I found no requirements in the post to hold your resume against.";
  const shown = all.filter((one) => one.shown);
  const perhaps = all.filter((one) => !one.shown && one.closest);
  const missing = all.filter((one) => !one.shown && !one.closest).map(({ requirement }) => requirement);
  const parts = [
    withShown &&
      list(
        `Your resume plainly shows ${shown.length} of the ${all.length} things that they ask for:`,
        shown.map(({ requirement }) => requirement),
      ),
    list(
      "It may show:",
      perhaps.map(({ requirement, closest = "" }) =>
        `${requirement} Closest: ${quote(closest)}`.replace(/\.? Closest/, ". Closest"),
      ),
    ),
    list("I found no line for:", missing),
    missing.length > 0
      ? "I can miss one. If you have it, tell me: “Remember that I …”."
      : !withShown && "I found a line for everything that they ask for.",
  ];
  return parts.filter(Boolean).join("\n\n");
}

async function findAbout(topic: string, lines: readonly string[], embedder: Embedder): Promise<string[]> {
  const { whole, sure } = await findNamed(topic, lines, embedder);
  return (whole.length > 0 ? whole.slice(0, 3) : [sure ?? -1]).flatMap((at) => lines[at] ?? []);
}

async function describeTopic(
  topic: string,
  { job, facts }: Brief,
  embedder: Embedder,
  isNeed: boolean,
): Promise<string> {
  const lines = await findAbout(topic, sentencesOfPost(job), embedder);
  if (lines.length === 0) return `I can't find ${quote(topic)} in the post. The Job tab has its whole text.`;
  if (!isNeed) return postSays(lines);
  const heading = headingOver(lines[0] ?? "", job.text);
  const [own] = await findAbout(
    topic,
    facts.map(({ text }) => text),
    embedder,
  );
  const yours = own
    ? `The closest in your resume is ${quote(own)}`
    : "I found no line for it in your resume, so no draft will claim it. Whether to apply without it is your call.";
  return [postSays(lines), heading && `That stands under ${quote(heading)}.`, yours].filter(Boolean).join("\n");
}

/** "Nice to have", over a list. */
function headingOver(item: string, post: string): string | undefined {
  const lines = post.split("\n").filter((line) => line.trim());
  const at = lines.findIndex((line) => line.includes(item));
  const isItem = (line = "") => /^\s*[-*•]/.test(line);
  return isItem(lines[at])
    ? lines
        .slice(0, at)
        .findLast((line) => !isItem(line))
        ?.replace(/:$/, "")
    : undefined;
}

async function describeDraft({ kind }: Intent, topic: string, draft: Draft, brief: Brief, desk: Desk): Promise<string> {
  const { text, limit } = draft;
  const { name } = KIND_TRAITS[draft.kind];
  if (kind === "ask-unused") {
    const untold = untoldFacts(text, brief).map((fact) => fact.text);
    return untold.length > 0
      ? `${list(`The ${name} does not tell these:`, untold)}\n\nName one and I'll add it.`
      : `The ${name} tells all your achievements.`;
  }
  if (kind === "ask-said") {
    const found = await findAbout(
      topic,
      splitSentences(text).map((sentence) => sentence.text),
      desk.embedder,
    );
    return list(`The ${name} says:`, found.map(quote)) || `I can't find ${quote(topic)} in the ${name}.`;
  }
  if (kind === "ask-ready") {
    const open = (await readDraft(desk, draft.id)).status.filter(({ state }) => state === "open");
    return (
      list(
        "These are still open:",
        open.map(({ message }) => message),
      ) || "My checks found nothing open. They cannot judge how it reads, so give it one last read."
    );
  }
  const { least, most } = USUAL_LETTER_WORDS;
  const usual = draft.kind === "cover-letter" ? ` Cover letters usually have ${least} to ${most}.` : "";
  const bound = limit
    ? ` That is ${lengthIn(limit.unit, text) > limit.max ? "over" : "within"} its limit of ${limit.max} ${limit.unit}.`
    : usual;
  return `The ${name} has ${lengthIn("characters", text).toLocaleString("en")} characters, and ${countWords(text)} words.${bound}`;
}
