import type { Job } from "@sincerely/core";

/** Equal for the same post pasted twice, whatever menus, counters and spacing came with it. */
export function postFingerprint({ company, role, requirements, duties, text }: Job): string {
  const substance = [...requirements, ...duties];
  return [company ?? "", role ?? "", substance.length ? substance.join(" ") : text]
    .map((part) => part.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ""))
    .join("|");
}
