import { KIND_TRAITS } from "@sincerely/core";
import { upperFirst } from "@sincerely/english";
import { detectLanguage } from "@sincerely/english/name-language";
import type { Paper } from "../export-options";
import { bodyBlocks, known, type Letter } from "./letter";
import { type Block, type Layout, SPACE } from "./page";

// More would crowd the line, and they are all on the resume.
const MAX_LINKS = 2;

export function layOut(letter: Letter, paper: Paper): Layout {
  // Not the post's language: the built-in writer answers any post in English.
  const language = detectLanguage(letter.text.split("\n"));
  const { recipient, company } = letter.job;
  return {
    title: titleOf(letter),
    author: known([letter.sender?.name])[0] ?? null,
    language,
    paper,
    blocks: [
      ...letterhead(letter),
      ...section([writtenDate(letter.date, language, paper)], "body"),
      ...section(known([recipient, company]), "body"),
      ...section(known([letter.subject?.trim() || impliedSubject(letter, language)]), "subject"),
      ...bodyBlocks(letter.text),
    ],
  };
}

function titleOf({ kind, sender, job }: Letter): string {
  const { name } = KIND_TRAITS[kind];
  return known([sender?.name, upperFirst(name), job.company]).join(" - ");
}

function letterhead({ sender }: Letter): Block[] {
  if (!sender) return [];
  const links = sender.links.slice(0, MAX_LINKS).map((link) => link.replace(/^https?:\/\/(www\.)?|\/$/g, ""));
  const contact = known([sender.location, sender.phone, sender.email, ...links]).join("  ·  ");
  const blocks = [
    ...known([sender.name]).map((text): Block => ({ text, style: "name", spaceBefore: 0 })),
    ...known([contact]).map((text): Block => ({ text, style: "small", spaceBefore: SPACE.line })),
  ];
  return blocks.map((block) => ({ ...block, ruleBelow: block === blocks.at(-1) }));
}

const section = (lines: string[], style: Block["style"]): Block[] =>
  lines.map((text, index) => ({ text, style, spaceBefore: index === 0 ? SPACE.section : SPACE.line }));

/** Where Letter paper is used the month comes first. */
function writtenDate(date: string, language: string, paper: Paper): string {
  const english = paper === "letter" ? "en-US" : "en-GB";
  const locales = language === "en" ? english : [language, english];
  return new Date(date).toLocaleDateString(locales, { dateStyle: "long", timeZone: "UTC" });
}

function impliedSubject({ kind, job: { role, reference } }: Letter, language: string): string | null {
  if (kind !== "cover-letter" || !role) return null;
  const post = reference ? `${role} (${reference})` : role;
  return language === "en" ? `Application for ${post}` : post;
}
