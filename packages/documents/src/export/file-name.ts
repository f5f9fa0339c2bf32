// File systems allow 255 bytes, and a character takes up to four.
const MAX_CHARACTERS = 60;

/** Letters and digits joined by hyphens: nothing that a path, a shell or a header could read as its own. */
export function fileName(title: string, extension: string): string {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const characters = [...words.join("-")];
  const kept = characters.slice(0, MAX_CHARACTERS).join("");
  const isCutInWord = (characters[MAX_CHARACTERS] ?? "-") !== "-";
  const stem = isCutInWord ? kept.replace(/-[^-]*$/, "") : kept;
  return `${stem}.${extension}`;
}
