// A person who edits whatever letter they are handed in the same way. See tests/labelled/README.md for the format.

import { upperFirst, wordsOf } from "@sincerely/english";
import { splitSentences } from "@sincerely/prose";

export type Post = {
  file: string;
  role: string;
  company: string;
  recipient: string | null;
  why: string | null;
  typesWhy: boolean;
  names: string[];
};

export type Habits = {
  posts: Post[];
  greeting: { named: string; unnamed: string } | null;
  opening: string | null;
  tellings: { line: string; says: string }[];
  neverTells: string[];
  adds: { text: string; where: "after-opening" | "before-close" | "postscript" }[];
  close: string | null;
  signOff: string | null;
  strikes: string[];
  strikesFiller: boolean;
  swaps: [string, string][];
};

// The writer spells out shorthand, so a line is known by most of its words.
const TELLS_FROM = 0.75;
const JOINT = /; | – |,? and (?=I\b)/;

const sentencesOf = (text: string | null) => splitSentences(text ?? "").map((sentence) => sentence.text);
const holds = (text: string, part: string) => ` ${wordsOf(text).join(" ")} `.includes(` ${wordsOf(part).join(" ")} `);
const isPartOf = (sentence: string, passage: string | null) => sentencesOf(passage).some((own) => holds(sentence, own));

function tells(sentence: string, line: string): boolean {
  const has = new Set(wordsOf(sentence));
  return sentencesOf(line.replaceAll(";", ".")).some((part) => {
    const wanted = wordsOf(part).filter(({ length }) => length > 2);
    return wanted.length > 2 && wanted.filter((word) => has.has(word)).length >= wanted.length * TELLS_FROM;
  });
}

const drawsOn = (sentence: string, resume: string): boolean =>
  wordsOf(sentence).some((_, at, words) => {
    const run = words.slice(at, at + 3);
    return run.length === 3 && run.filter(({ length }) => length > 3).length > 1 && holds(resume, run.join(" "));
  });

export function editLetter(letter: string, habits: Habits, post: Post, resume: string): string {
  const { role, company, recipient } = post;
  const slots: Record<string, string | null | undefined> = {
    role,
    company,
    recipient,
    firstName: firstNameOf(recipient),
  };
  const fill = (text: string | null) => text?.replace(/\{(\w+)\}/g, (all, name: string) => slots[name] ?? all) ?? null;
  const [opening, close] = [fill(habits.opening), fill(habits.close)];
  const own = [opening, close, post.why, ...habits.adds.map(({ text }) => fill(text))];
  const told = new Set<string>();

  function editSentence(sentence: string, isFrame: boolean): string[] {
    if (own.some((passage) => isPartOf(sentence, passage))) return [sentence];
    const reworded = habits.tellings.find(({ says }) => isPartOf(sentence, says));
    const isTouched = (words: string) =>
      [...habits.neverTells, ...habits.tellings.map(({ line }) => line)].some((line) => tells(words, line));
    const clauses = sentence.replace(/\.$/, "").split(JOINT);
    if (!reworded && clauses.length > 1 && clauses.some(isTouched)) {
      return clauses.flatMap((clause) => editSentence(`${upperFirst(clause)}.`, isFrame));
    }
    const telling = reworded ?? habits.tellings.find(({ line }) => tells(sentence, line));
    if (telling) return told.has(telling.says) || !told.add(telling.says) ? [] : [fill(telling.says) ?? ""];
    if (isTouched(sentence)) return [];
    const isStruck = (habits.strikesFiller && !isFrame) || habits.strikes.some((words) => holds(sentence, words));
    if (isStruck && !drawsOn(sentence, resume)) return [];
    return [
      habits.swaps.reduce(
        (text, [from, to]) => text.replace(new RegExp(`\\b${literal(from)}(?!\\w)`, "g"), to),
        sentence,
      ),
    ];
  }

  function editParagraph(paragraph: string, isFrame: boolean): string {
    const lines = paragraph.split("\n").map((line) => {
      const mark = line.startsWith("- ") ? "- " : "";
      const kept = sentencesOf(line.slice(mark.length)).flatMap((sentence) => editSentence(sentence, isFrame));
      return kept.length > 0 ? mark + kept.join(" ") : "";
    });
    // A lead-in goes with its last item.
    return lines
      .filter(Boolean)
      .join("\n")
      .replace(/(?:^|(?<=[.!?]) )[^.!?]*:$/, "");
  }

  const [greeting = "", ...blocks] = letter.split("\n\n");
  const end = blocks.findLastIndex((block) => block.includes("\n") && !/^P\.? ?S|\n- /.test(block));
  const [signOff = "", ...postscripts] = blocks.splice(end < 0 ? -1 : end);
  const without = (block: string, passage: string | null) =>
    block
      .split("\n")
      .map((line) =>
        sentencesOf(line)
          .filter((sentence) => !isPartOf(sentence, passage))
          .join(" "),
      )
      .join("\n");

  const [first = "", ...afterFirst] = sentencesOf(blocks[0]?.split("\n")[0] ?? "");
  const hasOpening = isPartOf(first, opening);
  const rest = (blocks[0] ?? "").slice(first.length).trimStart();
  const opens = [
    opening ?? editSentence(first, true)[0] ?? first,
    post.typesWhy && post.why,
    editParagraph(hasOpening || afterFirst.length > 0 ? without(rest, opening) : rest, false),
  ];
  const last = blocks.at(-1) ?? "";
  const body = blocks.slice(1, -1).map((block) => editParagraph(without(without(block, opening), close), false));
  const isTheirs = (sentence: string) =>
    !isPartOf(sentence, close) &&
    [...own, ...habits.tellings.map(({ says }) => says)].some((one) => isPartOf(sentence, one));
  const closes = close ? [sentencesOf(last).filter(isTheirs).join(" "), close] : [editParagraph(last, true)];
  const missing = (where: Habits["adds"][number]["where"]) =>
    habits.adds.flatMap((add) =>
      add.where === where && !holds(letter, fill(add.text) ?? "") ? (fill(add.text) ?? []) : [],
    );
  return [
    fill((post.recipient ? habits.greeting?.named : habits.greeting?.unnamed) ?? null) ?? greeting,
    opens.filter(Boolean).join(" "),
    ...missing("after-opening"),
    ...body,
    ...missing("before-close"),
    ...closes,
    habits.signOff ?? signOff,
    ...postscripts,
    ...missing("postscript").map((text) => (/^P\.? ?S/.test(text) ? text : `P.S. ${text}`)),
  ]
    .filter(Boolean)
    .join("\n\n");
}

const literal = (text: string) => text.replace(/[^\w\s]/g, "\\$&");
const firstNameOf = (name: string | null) => name?.split(" ").find((word) => !/^(?:Dr|Mrs?|Ms|Prof)\.?$/.test(word));
