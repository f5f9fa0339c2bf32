import { couldBeCompany } from "./company";
import { topicOf } from "./headings";
import type { Line } from "./lines";
import { isCapitalised } from "./names";
import { SEPARATOR } from "./page-furniture";
import { readTitle } from "./role";
import { JOB_NOUN } from "./vocabulary";

const BODY_TOPICS = new Set(["requirements", "duties", "about", "overview"]);
// A card in a list of jobs has short lines; a longer one is part of a post.
const MAX_CARD_LINE_LENGTH = 140;

export const opensBody = ({ text, bullet }: Line): boolean => !bullet && BODY_TOPICS.has(topicOf(text) ?? "");

export function namesJob({ text, bullet }: Line): boolean {
  const role = bullet ? undefined : readTitle(text)?.role;
  return role !== undefined && JOB_NOUN.test(role) && isCapitalised(role);
}

/** Parts the post from the lists of other jobs that a heading such as "Similar jobs" announces. */
export function separateListings(lines: readonly Line[]): { post: Line[]; listings: Line[] } {
  const post: Line[] = [];
  const listings: Line[] = [];
  let hasBody = false;
  let list: Line[] | null = null;
  for (const line of lines) {
    const isProse = line.text.length > MAX_CARD_LINE_LENGTH;
    if (!line.bullet && topicOf(line.text) === "other-jobs") list ??= [];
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
    hasBody ||= !list && (isProse || line.bullet || opensBody(line));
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
