const VOWELS = "aeiouy";
const SOUND_ALIKE = ["cs", "ck", "kq", "sz", "ct", "st", "gj", "fv", "mn", "dt"];

// What each kind of slip costs, against 1 for any other wrong, missing or extra letter.
const SWAP = 0.6;
const DOUBLING = 0.4;
const VOWEL = 0.7;
const SOUND = 0.75;
const OMISSION = 0.8;
// People seldom get the first letter wrong, except by swapping it with the second.
const FIRST_LETTER = 0.5;

function substitution(a: string, b: string): number {
  if (a === b) return 0;
  if (VOWELS.includes(a) && VOWELS.includes(b)) return VOWEL;
  return SOUND_ALIKE.some((pair) => pair.includes(a) && pair.includes(b)) ? SOUND : 1;
}

// The unsounded letter of "doubt", "climb", "sign", "which", "answer" and "science".
const SILENT = /^(?:.bt|mb.?|.gn|[wg]h.|swe|sc[ei])$/;
const omission = (word: string, index: number): number =>
  index > 0 && SILENT.test(word.slice(index - 1, index + 2)) ? DOUBLING : gap(word, index, OMISSION);

const gap = (word: string, index: number, usual: number): number =>
  word[index] === word[index - 1] ? DOUBLING : VOWELS.includes(word.charAt(index)) ? Math.min(usual, OMISSION) : usual;

/** How unlikely it is that someone meant `meant` and typed `typed`: an edit distance that knows the common slips. */
export function slipCost(typed: string, meant: string): number {
  const width = meant.length + 1;
  const omissions = Array.from({ length: meant.length }, (_, index) => omission(meant, index));
  const costs = new Float32Array((typed.length + 1) * width);
  const at = (i: number, j: number) => (i < 0 || j < 0 ? Number.POSITIVE_INFINITY : (costs[i * width + j] ?? 0));
  for (let i = 0; i <= typed.length; i++) {
    for (let j = i === 0 ? 1 : 0; j < width; j++) {
      const isSwap = typed[i - 1] === meant[j - 2] && typed[i - 2] === meant[j - 1];
      costs[i * width + j] = Math.min(
        at(i - 1, j) + gap(typed, i - 1, 1),
        at(i, j - 1) + (omissions[j - 1] ?? OMISSION),
        at(i - 1, j - 1) + substitution(typed.charAt(i - 1), meant.charAt(j - 1)),
        isSwap ? at(i - 2, j - 2) + SWAP : Number.POSITIVE_INFINITY,
      );
    }
  }
  return (
    at(typed.length, meant.length) +
    (typed[0] === meant[0] || (typed[0] === meant[1] && typed[1] === meant[0]) ? 0 : FIRST_LETTER)
  );
}
