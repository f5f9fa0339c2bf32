import { type Job, MAX_PASTE_CHARACTERS, normalizeText, UserError } from "@sincerely/core";
import { detectLanguage } from "@sincerely/english/name-language";
import { removeBait } from "./bait";
import { findCompany } from "./company";
import { dropLeadIn } from "./lead-in";
import { type Line, readLines } from "./lines";
import { isBareLink } from "./links";
import { listedCompanies, namesJob, opensBody, separateListings } from "./other-jobs";
import { isFormField, isFurniture, withoutCounters } from "./page-furniture";
import { findDeadline, findReference } from "./particulars";
import { findRecipient } from "./recipient";
import { findTitle } from "./role";
import { readSections } from "./sections";

// Without headings, the title is among the first few lines if it has a line at all.
const HEADER_LINES = 6;
// Far more than a whole page of search results. Each line costs time, however short it is.
const MAX_LINES = 5000;

/** Reads a job post, as pasted with whatever was around it on the page. */
export function parseJob(pasted: string): Job {
  const { lines: page, bait } = removeBait(readLines(acceptPost(pasted)));
  const isContent = (line: Line) => !isFormField(line.text) && (line.bullet || !isFurniture(line.text));
  const { post, listings } = separateListings(
    page.filter(isContent).map((line) => ({ ...line, text: withoutCounters(line.text) })),
  );
  const title = findTitle(post, findBodyStart(post));

  const start = title ? findPostStart(post, title.index) : 0;
  const lines = post.slice(start);
  const footer = page.filter((line) => !isContent(line) && !isOthersLogo(line, lines)).map(({ text }) => text);
  const company = findCompany(lines, footer, title && { ...title, index: title.index - start });
  const text = lines.map(render).join("\n").trim();
  return {
    company,
    role: title?.role ?? null,
    recipient: findRecipient(lines, company),
    language: detectLanguage(lines.map(({ text }) => text)),
    reference: findReference(text),
    deadline: findDeadline(text),
    ...readSections(
      lines.filter((line) => line.text.toLowerCase() !== title?.role.toLowerCase()),
      company,
    ),
    text,
    otherCompanies: listedCompanies([...post.slice(0, start), ...listings]).filter((name) => !text.includes(name)),
    bait,
  };
}

function acceptPost(pasted: string): string {
  if (pasted.length > MAX_PASTE_CHARACTERS) {
    const limit = MAX_PASTE_CHARACTERS.toLocaleString("en");
    throw new UserError("too-large", `This post is longer than ${limit} characters. Paste only the job's own text.`);
  }
  const text = dropLeadIn(normalizeText(pasted).trim());
  if (!/\p{L}/u.test(text))
    throw new UserError("empty", "This post has no text. Copy the job's description and paste it.");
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

function findBodyStart(lines: readonly Line[]): number {
  const firstTitle = lines.findIndex(namesJob);
  // Some pages introduce the employer before they name the job, and some menus have an "About us".
  const afterTitle = lines.findIndex((line, index) => index > firstTitle && opensBody(line));
  const firstHeading = lines.findIndex(opensBody);
  const followsHeading = firstHeading >= 0 && firstTitle > firstHeading + HEADER_LINES;
  if (afterTitle < 0)
    return firstHeading < 0 ? HEADER_LINES : Math.max(firstHeading, Math.min(firstHeading + 2, HEADER_LINES));
  return followsHeading ? firstHeading : afterTitle;
}

/** After search results, the post starts at its title, or just above if that line recurs as an employer's name would. */
function findPostStart(lines: readonly Line[], titleIndex: number): number {
  const title = lines[titleIndex];
  if (!title || !namesJob(title) || !lines.slice(0, titleIndex).some(namesJob)) return 0;
  const above = lines[titleIndex - 1]?.text ?? "";
  return lines.slice(titleIndex + 1).some(({ text }) => text.includes(above)) ? titleIndex - 1 : titleIndex;
}

const isOthersLogo = ({ text }: Line, post: readonly Line[]) =>
  text.endsWith(" logo") && !post.slice(0, HEADER_LINES).some((line) => `${line.text} logo` === text);

const render = ({ text, bullet, gap }: Line) => `${gap ? "\n" : ""}${bullet ? "- " : ""}${text}`;
