import { couldBeCompany } from "./company";
import { readField } from "./fields";
import { topicOf } from "./headings";
import type { Line } from "./lines";
import { isCapitalised } from "./names";
import { SEPARATOR } from "./page-furniture";
import { anyOf } from "./patterns";
import { isDetail, readTitle } from "./role";
import { JOB_NOUN } from "./vocabulary";

const BODY_TOPICS = new Set(["requirements", "duties", "about", "overview"]);
// A card in a list of jobs has short lines; a longer one is part of a post.
const MAX_CARD_LINE_LENGTH = 140;

const LIST_CUE = anyOf(
  "jobs|roles|vacancies|openings|opportunities|positions|listings|ads|adverts|searches|gigs|threads|matches|picks",
  "recommend\\w+|suggest\\w+|trending|popular|similar|related|sponsored|recently|viewed|nearby|near you|for you|also|else|explore|browse|browsing|keep looking|like this|be interested|(?:may|might|could) (?:like|interest|suit)",
);
const MAX_LIST_HEADING_WORDS = 9;
// One sentence under a title may be a card's teaser.
const FEWEST_BODY_SENTENCES = 3;

export const opensBody = ({ text, bullet }: Line): boolean => !bullet && BODY_TOPICS.has(topicOf(text) ?? "");

export function namesJob({ text, bullet }: Line): boolean {
  const role = bullet ? undefined : readTitle(text)?.role;
  return role !== undefined && JOB_NOUN.test(role) && isCapitalised(role);
}

/** "Teller - Norvale Bank - Duluth": a title, an employer and a place on one line. */
function isWholeCard(line: Line | undefined): boolean {
  const [title = "", employer = "", ...details] = line?.text.split(SEPARATOR) ?? [];
  return details.some(isDetail) && JOB_NOUN.test(title) && isCapitalised(title) && couldBeCompany(employer);
}

/** Boards word this heading in endless ways. Below a post, a hint in the wording is enough if a job's card follows. */
function announcesCards({ text, bullet }: Line, below: readonly Line[]): boolean {
  if (bullet || text.split(" ").length > MAX_LIST_HEADING_WORDS || /[.,;]$/.test(text)) return false;
  if (topicOf(text) || readField(text)) return false;
  if (!LIST_CUE.test(text)) {
    const isTwoCards = below.length > 1 && below.every((line) => namesJob(line) && line.text.includes(" at "));
    return !isCapitalised(text) && !text.endsWith(":") && (isTwoCards || isWholeCard(below[0]));
  }
  return below.some((line) => namesJob({ ...line, bullet: line.bullet && !SEPARATOR.test(line.text) }));
}

/** Parts the post from the lists of other jobs that a heading such as "Similar jobs" announces. */
export function separateListings(lines: readonly Line[]): { post: Line[]; listings: Line[] } {
  const post: Line[] = [];
  const listings: Line[] = [];
  let hasBody = false;
  let hasTitle = false;
  let sentences = 0;
  let list: Line[] | null = null;
  for (const [index, line] of lines.entries()) {
    const isProse = line.text.length > MAX_CARD_LINE_LENGTH;
    if (!line.bullet && topicOf(line.text) === "other-jobs") list ??= [];
    else if (hasBody && !list && announcesCards(line, lines.slice(index + 1, index + 3))) list = [];
    else if (list && !hasBody && (opensBody(line) || isProse)) {
      // The list came first and ran into the post's own header: finding the title will part them.
      post.push(...list, line);
      list = null;
    } else if (
      list &&
      (topicOf(line.text) === "requirements" || topicOf(line.text) === "duties") &&
      line.text.includes(" ")
    ) {
      listings.push(...list);
      post.push(line);
      list = null;
    } else (list ?? post).push(line);
    if (list || hasBody) continue;
    hasTitle ||= namesJob(line);
    if (hasTitle && line.text.endsWith(".")) sentences++;
    hasBody = isProse || line.bullet || opensBody(line) || sentences >= FEWEST_BODY_SENTENCES;
  }
  return hasBody ? { post, listings: listings.concat(list ?? []) } : { post: post.concat(list ?? []), listings };
}

/** The employers on a list of job cards: each follows its title, on the same line or the next. */
export function listedCompanies(cards: readonly Line[]): string[] {
  const names = cards.flatMap((line, index) => {
    if (!namesJob({ ...line, bullet: false }) && !JOB_NOUN.test(line.text.split(/, | [-–—·|] /)[0] ?? "")) return [];
    const next = cards[index + 1];
    const sameLine = line.text.split(new RegExp(`${SEPARATOR.source}|, | at `)).slice(1);
    const nextLine = next && !namesJob({ ...next, bullet: false }) ? next.text.split(SEPARATOR).slice(0, 1) : [];
    const inOrder =
      sameLine.length > 1 || line.text.includes(" at ")
        ? [...sameLine.slice(0, 1), ...nextLine]
        : [...nextLine, ...sameLine];
    return inOrder.find((name) => isCapitalised(name) && couldBeCompany(name)) ?? [];
  });
  return [...new Set(names)];
}
