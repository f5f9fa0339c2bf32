import { expect, it } from "vitest";
import { cleanReply, extractJson, isRefusal } from "./clean-reply";

const LETTER = "Dear Sam,\n\nI run the night shift. Let me know if you need more detail.\n\nSincerely,\nAna";

it.each([
  LETTER,
  `<think>They want a letter.</think>\n${LETTER}`,
  `They want a letter.\n</think>\n\n${LETTER}`,
  `Sure! Here's a cover letter for you:\n\n${LETTER}\n\nLet me know if you'd like me to adjust the tone.`,
  `Here is the letter:\n\n---\n\n${LETTER}\n\n---\n\nThis letter highlights your strengths.`,
  `Certainly.\n\`\`\`text\n${LETTER}\n\`\`\`\nGood luck!`,
  `<letter>\n${LETTER.replace("Sam", "<em>Sam</em>").replace("Sincerely,", "Sincerely,<br>")}\n</letter>`,
  `# Cover Letter\n\n${LETTER.replace("night shift", "**night shift**").replace("Sincerely,", "Sincerely,  ")}`,
])("finds the letter in %j", (reply) => expect(cleanReply(reply)).toBe(LETTER));

it("shows nothing of reasoning that is still streaming", () => expect(cleanReply("<think>They want")).toBe(""));

it.each(['{"a":1}', '```json\n{"a":1}\n```', '<think>{b}</think>Sure: {"a":1}. Done.'])(
  "finds the JSON in %j",
  (reply) => expect(extractJson(reply)).toBe('{"a":1}'),
);

it("tells a refusal from an honest answer", () => {
  expect(["I cannot write that letter.", "I cannot start before March."].map(isRefusal)).toEqual([true, false]);
});
