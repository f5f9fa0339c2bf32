import { wordSet } from "@sincerely/english";

/** Verbs that open an achievement and do not end in "-ed" or "-ing". */
export const ACTION_VERBS = wordSet(`
  analyse analyze answer assist began bought brought build built collaborate communicate conduct coordinate create cut
  deliver develop did drew drive drove ensure gave grew handle held help i implement improve install keep kept led made
  maintain manage meet met monitor operate organise organize oversaw oversee perform prepare provide put ran rebuilt
  reduce resolve responsible rewrote run sold spoke supervise taught teach took train undertook use we won write wrote
`);

/** Words that a title or a name leaves in lower case. */
export const SMALL_WORDS = wordSet("a an and at de del der des du et for in la le of on the to van von y with");

/** Parts of a family name that stay in lower case. */
export const NAME_PARTICLES = wordSet(
  "al bin bint da das de del della den der di dos du la las le los ten ter van von y zu",
);
