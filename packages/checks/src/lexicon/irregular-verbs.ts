const FORMS = `
  become became, begin began begun, break broke broken, bring brought, build built, buy bought, catch caught,
  choose chose chosen, come came, cut cut, deal dealt, draw drew drawn, drive drove driven, fall fell fallen, feed fed,
  feel felt, fight fought, find found, fly flew flown, get got gotten, give gave given, go went gone, grow grew grown,
  hit hit, hold held, keep kept, know knew known, lay laid, lead led, learn learnt, leave left, lose lost, make made,
  mean meant, meet met, oversee oversaw overseen, pay paid, put put, rebuild rebuilt, rewrite rewrote rewritten,
  rise rose risen, run ran, say said, see saw seen, sell sold, send sent, set set, shrink shrank shrunk, sit sat,
  speak spoke spoken, speed sped, spend spent, split split, stand stood, take took taken, teach taught, tell told,
  think thought, undertake undertook undertaken, win won, write wrote written
`;

/** The plain form of each irregular past tense and participle. */
export const IRREGULAR_PAST: ReadonlyMap<string, string> = new Map(
  FORMS.split(",").flatMap((verb) => {
    const [plain = "", ...past] = verb.trim().split(" ");
    return past.map((form) => [form, plain] as const);
  }),
);
