import { readdirSync, readFileSync } from "node:fs";
import { INSTRUCTION_TOPICS } from "@sincerely/core";
import { afterSubject, formFeatures, gapFeatures } from "../src/grammar/form-features";
import { meaningFeatures, pronounFeatures, THEY, wordFeatures } from "../src/grammar/sense-features";
import { tagWords } from "../src/grammar/tagger";
import type { Example } from "./fit";

export type Line = { label: string; text: string };

const DATA = new URL("../data/", import.meta.url);
/** Stands where the line's writer left out an article. */
const DROPPED = "^";
const LED = ["past", "present", "passive", "state"];

export const readLines = (prefix: "resume" | "post" | "motives" | "asides" | "scopes" | "stock" | "held-out"): Line[] =>
  readdirSync(DATA)
    .filter((name) => name.startsWith(prefix))
    .sort()
    .flatMap((name) => readFileSync(new URL(name, DATA), "utf8").trim().split("\n"))
    .map((row) => {
      const [text = "", label = ""] = row.split("\t").reverse();
      return { label, text };
    });

export const asTyped = (text: string): string => text.replaceAll(`${DROPPED} `, "");

export const formExamples = (lines: readonly Line[]): Example[] =>
  lines.map(({ label, text }) => ({ label, features: formFeatures(asTyped(text)) }));

/** An instruction follows no lead-in, like any other sentence of a post. */
export const askExamples = (lines: readonly Line[]): Example[] =>
  formExamples(lines.map((line) => (topicsIn(line).length > 0 ? { ...line, label: "other" } : line)));

/** One example for each place in a predicate where an article could stand. */
export const articleExamples = (lines: readonly Line[]): Example[] =>
  lines
    .filter(({ label }) => LED.includes(label))
    .flatMap(({ text }) => {
      const words = text.split(" ");
      const lacksArticle = words.flatMap((word, at) => (word === DROPPED ? [] : words[at - 1] === DROPPED));
      return [...gapFeatures(afterSubject(asTyped(text)))].map(([at, features]) => ({
        features,
        label: lacksArticle[at] ? "missing" : "whole",
      }));
    });

const topicsIn = ({ label }: Line) => INSTRUCTION_TOPICS.filter((topic) => label.split("+").includes(topic));

/** Whether a line is an instruction at all, or for one that is, whether it asks for the topic. */
export function instructionExamples(
  lines: readonly Line[],
  topic: (typeof INSTRUCTION_TOPICS)[number] | "any",
): Example[] {
  return lines
    .filter((line) => topic === "any" || topicsIn(line).length > 0)
    .map((line) => ({
      features: wordFeatures(line.text),
      label: topicsIn(line).some((asked) => topic === "any" || asked === topic) ? "yes" : "no",
    }));
}

/** A pronoun in braces means the employer. */
export const pronounExamples = (lines: readonly Line[]): Example[] =>
  lines.flatMap(({ text }) => {
    const [marked, words] = [text.split(/\s+/), tagWords(text.replace(/[{}]/g, ""))];
    return words.flatMap(({ key }, at) =>
      THEY.test(key)
        ? { features: pronounFeatures(words, at), label: marked[at]?.includes("{") ? "employer" : "other" }
        : [],
    );
  });

export const asideExamples = (lines: readonly Line[]): Example[] =>
  lines.map(({ label, text }) => ({ label, features: wordFeatures(text) }));

export const meaningExamples = (lines: readonly Line[]): Example[] =>
  lines.map(({ label, text }) => ({ label, features: meaningFeatures(text) }));
