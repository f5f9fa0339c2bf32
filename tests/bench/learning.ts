// How much less a user has to change in their fifth letter than in their first.

import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { sumOf } from "@sincerely/core";
import { createTestDatabase } from "@sincerely/db/testing";
import { type Memory, type Played, playLearners } from "../quality/learning";

const LEAST_FALL = 80;
const MEMORIES: [Memory, string][] = [
  ["wording", "with kept wording"],
  ["cuts", "with the fingerprint and cuts"],
  ["fingerprint", "with the fingerprint alone"],
];

function fallOf(played: readonly Played[]) {
  const changed = played[0]?.letters.map((_, at) => sumOf(played, ({ letters }) => letters[at]?.changed ?? 0)) ?? [];
  const percent = 100 * (1 - (changed.at(-1) ?? 0) / (changed[0] || 1));
  return { percent, text: `${changed.join(", ")}: ${percent.toFixed(0)}% fewer` };
}

async function save(out: string, played: readonly Played[]): Promise<void> {
  await mkdir(out, { recursive: true });
  for (const { name, letters } of played) {
    const pages = letters.map(
      ({ written, approved }, at) => `# ${at + 1}, written\n${written}\n\n# ${at + 1}, approved\n${approved}\n`,
    );
    await writeFile(join(out, `${name}.txt`), pages.join("\n"));
  }
}

/** With `LETTERS_OUT`, the letters written with kept wording are also saved in that folder. */
export async function run(sharedDir: string) {
  const { db, close } = await createTestDatabase();
  const all: Played[] = [];
  const falls = [];
  try {
    for (const [memory, label] of MEMORIES) {
      const played = await playLearners(db, join(sharedDir, "learners"), memory);
      const { percent, text } = fallOf(played);
      const isTarget = memory === "wording";
      if (isTarget && process.env.LETTERS_OUT) await save(process.env.LETTERS_OUT, played);
      all.push(...played);
      falls.push({
        measure: `Words changed by ${played.length} users in each letter, ${label}`,
        value: text,
        target: isTarget ? `${LEAST_FALL}% fewer` : "(none)",
        met: !isTarget || percent >= LEAST_FALL,
        wrong: isTarget ? played.map((user) => `${user.name}: ${fallOf([user]).text}`) : [],
      });
    }
  } finally {
    await close();
  }
  const none = (measure: string, field: "errors" | "leaks") => {
    const wrong = all.flatMap(({ name, letters }) =>
      letters.flatMap((letter, at) => letter[field].map((fault) => `${name}, letter ${at + 1}: ${fault}`)),
    );
    return { measure, value: wrong.length, target: 0, met: wrong.length === 0, wrong };
  };
  return [
    ...falls,
    none("Fact errors in all those letters", "errors"),
    none("Earlier employers' names in them", "leaks"),
  ];
}
