import { readFileSync } from "node:fs";

export const caseFile = (name, file) =>
  readFileSync(new URL(`../../../../tests/cases/${name}/${file}`, import.meta.url), "utf8");
