import { type Job, type JobName, MAX_PASTE_CHARACTERS, normalizeText, today, UserError } from "@sincerely/core";
import { hasPhrase } from "@sincerely/english";
import { detectLanguage } from "@sincerely/english/name-language";
import { countWords } from "@sincerely/prose";
import { bestNames } from "../labelling/pieces";
import { stopShouting, toNameCase } from "../names/casing";
import { joinAlternatives, tidyItem } from "./alternatives";
import { removeBait } from "./bait";
import { type LabelledPost, type LabelledUnit, labelPost } from "./label-post";
import { dropLeadIn } from "./lead-in";
import { type Line, readLines } from "./lines";
import { isBareLink } from "./links";
import { findDeadline, findReference } from "./particulars";

// Far more than a whole page of search results. Each line costs time, however short it is.
const MAX_LINES = 5000;
// By a name's chance: stated as read, stated as doubtful, or only offered as a candidate.
const CHANCE = { sure: 0.8, stated: 0.3, offered: 0.05, addressed: 0.7 };
const MOST_OFFERED = 4;
// A writer loses more by a missing line of the post than by a stray button, so a line goes only when it is plainly stray.
const STRAY_FROM = 0.6;
// A shorter line is a label or a place, and says nothing about the employer.
const FEWEST_ABOUT_WORDS = 5;

const LETTERS_AFTER_NAME = /(?<=\p{Ll} \p{Lu}\p{Ll}+)(?:,? \p{Lu}{2,})+$/u;

const noText = () => new UserError("empty", "This post has no text. Copy the job's description and paste it.");

/** Reads a job post, as pasted with whatever was around it on the page. */
export function parseJob(pasted: string): Job {
  const { lines, bait } = removeBait(readLines(acceptPost(pasted)));
  if (lines.length === 0) throw noText();
  const post = labelPost(lines);
  const [role, company] = [choose(post, "role"), choose(post, "company")];
  const start = findStart(post, role.value, company.value);
  const kept = post.units.filter(({ stray }, at) => at >= start && stray < STRAY_FROM);
  const own = kept.length > 0 ? kept : post.units;
  const text = render(own);
  const textsOf = (part: LabelledUnit["part"]) => [
    ...new Set(own.flatMap((unit) => (unit.part === part ? plain(unit.text) : []))),
  ];
  const [recipient] = post
    .choose("recipient")
    .ranked.filter(({ text, chance }) => chance >= CHANCE.addressed && text.includes(" "));
  const listed = post
    .mentions("company")
    .filter(({ pieces }) => !own.includes(post.units[pieces[0]?.line ?? 0] as LabelledUnit));
  const rivals = bestNames([...post.mentions("rival"), ...listed].filter(({ chance }) => chance >= CHANCE.stated)).map(
    (name) => name.text,
  );
  const doubted = Object.entries({ role, company }).filter(([, { candidates }]) => candidates.length > 0);
  return {
    company: company.value,
    role: role.value,
    recipient: recipient ? toNameCase(recipient.text.replace(LETTERS_AFTER_NAME, "")) : null,
    language: detectLanguage(own.map((unit) => unit.text)),
    reference: findReference(text),
    deadline: findDeadline(render(post.units.filter(({ part }, at) => at >= start && part !== "other")), today()),
    requirements: joinAlternatives(
      own.flatMap((unit) =>
        (unit.part === "requirement" && !unit.text.endsWith(":")) || /^or$/i.test(unit.text) ? plain(unit.text) : [],
      ),
    ),
    duties: textsOf("duty").map(tidyItem),
    about: textsOf("about").filter((sentence) => countWords(sentence) >= FEWEST_ABOUT_WORDS),
    text,
    otherCompanies: [...new Set(rivals)].filter(
      (name) => !text.includes(name) && !hasPhrase(name, company.value ?? "") && !hasPhrase(company.value ?? "", name),
    ),
    bait,
    doubtful: doubted.map(([name]) => name as JobName),
    candidates: Object.fromEntries(doubted.map(([name, { candidates }]) => [name, candidates])),
  };
}

/** Search results can run straight into the post's own header. It then starts at the last line that gives its title. */
function findStart({ units, mentions }: LabelledPost, role: string | null, company: string | null): number {
  const body = units.findIndex(({ part }) => part !== "header" && part !== "furniture" && part !== "other");
  const titles = bestNames(
    mentions("role").filter(({ chance, pieces }) => chance >= CHANCE.sure && (pieces[0]?.line ?? 0) < body),
  );
  const isOwn = ({ text }: { text: string }) => hasPhrase(role ?? "", text) || hasPhrase(text, role ?? "");
  const [own = 0, other = -1] = [titles.findLast(isOwn), titles.find((title) => !isOwn(title))].map(
    (title) => title?.pieces[0]?.line,
  );
  if (other < 0 || other >= own) return 0;
  return hasPhrase(units[own - 1]?.text ?? "", company ?? "") ? own - 1 : own;
}

/** It has candidates exactly when it is in doubt. */
function choose(post: LabelledPost, name: JobName): { value: string | null; candidates: string[] } {
  const { ranked, none } = post.choose(name);
  // A role that only the prose names has no capitals. A brand may want none.
  const cased = (text: string) =>
    stopShouting(name === "role" && text === text.toLowerCase() ? text.toUpperCase() : text);
  const [best] = ranked;
  if (best && best.chance >= CHANCE.sure) return { value: cased(best.text), candidates: [] };
  const offered = ranked.filter(({ chance }) => chance >= CHANCE.offered).slice(0, MOST_OFFERED);
  const isStated = best !== undefined && best.chance >= Math.max(CHANCE.stated, none);
  return {
    value: isStated ? cased(best.text) : null,
    candidates: [...new Set(offered.map(({ text }) => cased(text)))],
  };
}

const plain = (text: string) => text.replace(/^• /, "").replaceAll("\t", " ");

function render(units: readonly LabelledUnit[]): string {
  const opening = ({ bullet, gap }: Line) => `\n${gap ? "\n" : ""}${bullet ? "- " : ""}`;
  return units
    .map(({ line, text }, at) => (units[at - 1]?.line === line ? " " : opening(line)) + text.replaceAll("\t", " "))
    .join("")
    .trim();
}

function acceptPost(pasted: string): string {
  if (pasted.length > MAX_PASTE_CHARACTERS) {
    const limit = MAX_PASTE_CHARACTERS.toLocaleString("en");
    throw new UserError("too-large", `This post is longer than ${limit} characters. Paste only the job's own text.`);
  }
  const text = dropLeadIn(normalizeText(pasted).trim());
  if (!/\p{L}/u.test(text)) throw noText();
  if ((text.match(/\S[^\n]*/g)?.length ?? 0) > MAX_LINES) {
    throw new UserError("too-large", `This post has more than ${MAX_LINES} lines. Paste only the job's own text.`);
  }
  if (isBareLink(text)) {
    throw new UserError(
      "bare-link",
      "This is only a link, and Sincerely does not open links. Open the post and paste the text.",
    );
  }
  return text;
}
