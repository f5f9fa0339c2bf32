const listOf = (words: string) => words.trim().split(/\s+/);

export const FUNCTION_WORDS = new Set(
  listOf(`a about above across after again against all along also am among an and any are around as at be because been
  before being below between both but by can could did do does doing down during each eg either etc every few for from
  further get go had has have having he her here him his how i ie if in including into is it its just ll may me might more
  most much must my no nor not of off on once one only onto or other our out over own per re shall she should so some such
  than that the their them then there these they this those through throughout to too under until up upon us ve very via
  was we were what when where whether which while who whom whose why will with within without would you your yours`),
);

/** Words that frame a requirement without saying what is required. */
export const FRAMING_WORDS =
  listOf(`ability able advanced advantage advantageous applicant applying appropriate area asset
  background basic beneficial bonus bring candidate capable clear comfortable command competence competent confident
  considerable current deep demonstrable demonstrated desirable desired effective environment equivalent essential evidence
  exceptional experience experienced expert expertise exposure extensive facing familiar familiarity field
  fluency fluent full good great hands helpful highly hold ideal ideally intermediate knowledge least level like minimum
  necessary need nice outstanding paid plus position possess possession practical preferably preferred previous prior
  professional proficiency proficient proven recent record related relevant required role setting significant similar
  skill skilled solid someone sound strong substantial successful time tool track understanding use using valid well work
  working year`);

export const CREDENTIAL_WORDS = listOf(`accreditation accredited card certificate certification certified chartered
  clearance credential licence licensed licensure permit qualification qualified registered registration ticket`);

/** Forms that a suffix stemmer cannot bring home, or would confuse ("excellent" with "Excel"). */
export const IRREGULAR_FORMS = new Map(
  listOf(`bought:buy brought:bring built:build caught:catch children:child chose:choose dealt:deal drew:draw driven:drive
  drove:drive fed:feed gave:give grew:grow grown:grow held:hold kept:keep led:lead made:make met:meet oversaw:oversee
  ran:run rebuilt:rebuild rewrote:rewrite sold:sell spoke:speak spoken:speak taken:take taught:teach took:take won:win
  written:write wrote:write postgres:postgresql k8s:kubernetes golang:go js:javascript reactjs:react nodejs:node
  driver:drive excellent:outstanding excellence:outstanding analyses:analyze analysis:analyze`).map((pair) => [
    pair.slice(0, pair.indexOf(":")),
    pair.slice(pair.indexOf(":") + 1),
  ]),
);

/** Words that the stemmer would merge with an unrelated one: "hospitality" with "hospital", "community" with "communicate". */
export const OWN_STEMS = new Map(
  [
    "hospitality",
    "community communities",
    "accounting accountant accountants accountancy",
    "international internationally",
    "internal internally",
    "organic",
    "animation animations animator",
  ].flatMap((family) => listOf(family).map((word, _, [stem = word]) => [word, stem] as const)),
);

/** British spellings to American ones. Both sides of a comparison are folded, so a wrong fold does no harm. */
export const SPELLING_FOLDS: readonly (readonly [RegExp, string])[] = [
  [/(?<=\p{L}{3})([iy])s(?=(?:e|es|ed|ing|er|ers|ation|ations|ational)$)/u, "$1z"],
  [/(?<=\p{L}{3})our/u, "or"],
  [/(?<=\p{L}{2}[tb])re(?=s?$)/u, "er"],
  [/(?<=^(?:lic|def|off))enc/, "ens"],
  [/^practiz/, "practic"],
  [/^programme(?=s?$)/, "program"],
  [/(?<=^(?:p|orthop|an|h|gyn|leuk))ae/, "e"],
  [/ogue(?=s?$)/, "og"],
  [/^enquir/, "inquir"],
  [/(?<=^(?:counse|mode|labe|trave|jewe|enro|fulfi))ll/, "l"],
];
