/** The sign-offs that a fingerprint can hold. Each is measured, asked for and written in exactly these words. */
export const SIGN_OFF_TRAITS = {
  sincerely: { words: "Sincerely", isFormal: true, isWarm: false },
  "yours-sincerely": { words: "Yours sincerely", isFormal: true, isWarm: false },
  "sincerely-yours": { words: "Sincerely yours", isFormal: true, isWarm: false },
  "yours-faithfully": { words: "Yours faithfully", isFormal: true, isWarm: false },
  "yours-truly": { words: "Yours truly", isFormal: true, isWarm: false },
  yours: { words: "Yours", isFormal: true, isWarm: false },
  respectfully: { words: "Respectfully", isFormal: true, isWarm: false },
  "respectfully-yours": { words: "Respectfully yours", isFormal: true, isWarm: false },
  "very-respectfully": { words: "Very respectfully", isFormal: true, isWarm: false },
  cordially: { words: "Cordially", isFormal: true, isWarm: false },
  regards: { words: "Regards", isFormal: true, isWarm: false },
  "best-regards": { words: "Best regards", isFormal: true, isWarm: false },
  "with-best-regards": { words: "With best regards", isFormal: true, isWarm: false },
  "kind-regards": { words: "Kind regards", isFormal: true, isWarm: true },
  "with-kind-regards": { words: "With kind regards", isFormal: true, isWarm: true },
  "kindest-regards": { words: "Kindest regards", isFormal: true, isWarm: true },
  "warm-regards": { words: "Warm regards", isFormal: true, isWarm: true },
  "warmest-regards": { words: "Warmest regards", isFormal: true, isWarm: true },
  "with-thanks": { words: "With thanks", isFormal: true, isWarm: true },
  "with-gratitude": { words: "With gratitude", isFormal: true, isWarm: true },
  "with-appreciation": { words: "With appreciation", isFormal: true, isWarm: true },
  gratefully: { words: "Gratefully", isFormal: true, isWarm: true },
  "thank-you": { words: "Thank you", isFormal: true, isWarm: true },
  best: { words: "Best", isFormal: false, isWarm: false },
  "all-the-best": { words: "All the best", isFormal: false, isWarm: true },
  "all-best": { words: "All best", isFormal: false, isWarm: false },
  "best-wishes": { words: "Best wishes", isFormal: false, isWarm: true },
  "with-best-wishes": { words: "With best wishes", isFormal: false, isWarm: true },
  "warm-wishes": { words: "Warm wishes", isFormal: false, isWarm: true },
  warmly: { words: "Warmly", isFormal: false, isWarm: true },
  thanks: { words: "Thanks", isFormal: false, isWarm: true },
  "many-thanks": { words: "Many thanks", isFormal: false, isWarm: true },
  "thanks-again": { words: "Thanks again", isFormal: false, isWarm: true },
  "thanks-so-much": { words: "Thanks so much", isFormal: false, isWarm: true },
  "take-care": { words: "Take care", isFormal: false, isWarm: true },
  "talk-soon": { words: "Talk soon", isFormal: false, isWarm: true },
  "speak-soon": { words: "Speak soon", isFormal: false, isWarm: true },
  cheers: { words: "Cheers", isFormal: false, isWarm: true },
} as const;

export type SignOff = keyof typeof SIGN_OFF_TRAITS;

const NAMES = Object.keys(SIGN_OFF_TRAITS) as SignOff[];

export const SIGN_OFFS = [...NAMES, "none"] as const;

/** Each sign-off as it is written. */
export const SIGN_OFF_WORDS = Object.fromEntries(NAMES.map((name) => [name, SIGN_OFF_TRAITS[name].words])) as Record<
  SignOff,
  string
>;

const BY_WORDS = new Map(NAMES.map((name) => [SIGN_OFF_WORDS[name].toLowerCase(), name]));

/** The sign-off that a line is, whatever its capitals and last mark. One that is only like it is none of them. */
export const signOffOf = (line: string): SignOff | undefined => BY_WORDS.get(line.toLowerCase().replace(/[,.!]$/, ""));
