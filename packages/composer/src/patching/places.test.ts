import { expect, it } from "vitest";
import { readPlace } from "./places";

const TEXT =
  "Dear Sam,\n\nOne a. One b.\n\nTwo a. Two b.\n\nI did these:\n- Three a\n- Three b\n\nFour a. Four b.\n\nBest,\nAna";
const named = (words) => readPlace(words, TEXT).ranges?.map(({ start, end }) => TEXT.slice(start, end));

it.each([
  ["the second paragraph", ["Two a. Two b."]],
  ["para 3", ["I did these:\n- Three a\n- Three b"]],
  ["the last sentance", ["Four b."]],
  ["the last two sentences", ["Four a.", "Four b."]],
  ["the first line of paragraph two", ["Two a."]],
  ["the last sentence of the intro", ["One b."]],
  ["paragraphs 1 and 2", ["One a. One b.", "Two a. Two b."]],
  ["the ending", ["Four a. Four b."]],
  ["the second to last sentence", ["Four a."]],
  ["paragraph 9", []],
  ["my first aid course", undefined],
  ["my last job", undefined],
  ["the 2 awards", undefined],
])("finds %j", (words, expected) => expect(named(words)).toEqual(expected));
