import { wordSet } from "./words";

// The verbs of working life, for cutting a sentence in two and conjugating what is left.
// British -ise spellings are found through their -ize entries.

export const PLAIN_VERBS = wordSet(`
  accelerate accept accompany achieve acquire act adapt add adhere adjust administer admit adopt advise allocate allow
  analyze answer anticipate apply appoint appraise approve argue arrange assemble assess assign assist attain attend
  attract authorize automate avoid bake become begin bend boost bring broaden build buy calculate calibrate carry
  categorize choose clarify classify clean clear close collaborate collect combine communicate compare compile complete
  comply compose conceive conduct configure confirm connect consolidate construct consult contribute convert convince
  coordinate correct create cultivate curate customize cut deal debug decide decrease define delegate deliver demonstrate
  deploy detect determine develop devise diagnose differentiate dig direct discover discuss dismantle dispense distribute
  do double draw drive earn edit educate eliminate embed enable encourage enforce engage enhance enroll ensure enter erect
  establish evaluate examine exceed execute expand expedite explain explore extend fabricate facilitate feed fill
  finalize find fit fix follow formulate foster fulfill gain gather generate get give go greet grow halve handle help
  hire hold identify illustrate implement improve increase inform initiate inspect inspire install instruct integrate
  interact interpret introduce investigate involve join keep lay learn liaise lift locate look lower maintain make manage
  maximize measure mediate meet migrate minimize mitigate mix moderate modernize modify monitor motivate move navigate
  negotiate notify observe obtain open operate optimize orchestrate organize outperform oversee overhaul own participate
  pass perform persuade pick prepare prescribe present preserve prevent prioritize procure produce promote proofread
  propose protect provide publish put qualify raise reach read rebuild receive recommend reconcile recover recruit redesign
  reduce refactor refer refine reinforce remove renegotiate renew reorganize replace replenish represent resolve respond
  restock restore restructure retain retrieve revise rewire rewrite run sanitize save secure see select sell send serve
  set settle shorten simplify solve sort speak spearhead specialize spend split spot standardize start streamline
  strengthen submit summarize supervise surpass sustain sweep take teach tell terminate transcribe transform translate
  treat trim triple troubleshoot turn uncover understand undertake unload uphold use utilize validate verify win write
  onboard`);

/** Verbs that open a noun phrase about as often: "Design reviews", "Support for residents". */
export const VERBS_OR_NOUNS = wordSet(`
  address advocate aid audit author balance book brief call care chair champion check coach code commission control cook
  counsel count cover craft design discharge dispatch display document draft estimate file finish forecast guide head
  host interview issue launch lead load log manufacture map mark mentor model order pack paint partner pilot pitch place
  plan post prep print process prototype prospect purchase quote record repair report research return review roll scan
  schedule screen shape share ship sign source support survey test track train transfer transport triage tune tutor
  update upgrade visit volunteer weld wire work`);

/** Verbs only before a determiner or a number: "Budget the season", but "Budget management". */
export const MOSTLY_NOUNS = wordSet(`
  account benchmark bill budget contact contract cost engineer field finance fund grade invoice label market plate price
  program project rank route scale service staff stock store structure supply target`);

export const DOUBLING_VERBS = wordSet(`
  admit control debug dig embed fit log map plan prep program refer scan ship spot submit transfer trim run set cut get
  put win split begin`);
export const BRITISH_DOUBLING_VERBS = wordSet("counsel label model");

/** Verbs that report a change, and so mark an outcome. */
export const OUTCOME_VERBS = wordSet(`
  accelerate achieve boost cut decrease double earn eliminate exceed find generate grow halve improve increase lift lower
  outperform prevent raise recover reduce save secure shorten surpass triple win`);

/** The plain form, the past tense, and any participle or other past that differs from it. */
const IRREGULAR_VERBS = `
  become became, begin began begun, bend bent, break broke broken, bring brought, build built, buy bought, catch caught,
  choose chose chosen, come came, cut cut, deal dealt, dig dug, do did, draw drew drawn, drive drove driven,
  fall fell fallen, feed fed, feel felt, fight fought, find found, fly flew flown, forecast forecast, get got gotten,
  give gave given, go went gone, grow grew grown, have had, hit hit, hold held, keep kept, know knew known, lay laid,
  lead led, learn learned learnt, leave left, lose lost, make made, mean meant, meet met, oversee oversaw overseen,
  pay paid, proofread proofread, put put, read read, rebuild rebuilt, rewrite rewrote rewritten, rise rose risen, run ran,
  say said, see saw seen, sell sold, send sent, set set, shrink shrank shrunk, sit sat, speak spoke spoken, speed sped,
  spend spent, split split, stand stood, sweep swept, take took taken, teach taught, tell told, think thought,
  troubleshoot troubleshot, understand understood, undertake undertook undertaken, uphold upheld, win won,
  write wrote written`
  .split(",")
  .map((forms) => forms.trim().split(" "));

export const PAST_FORMS: ReadonlyMap<string, string> = new Map(
  IRREGULAR_VERBS.map(([plain = "", past = ""]) => [plain, past]),
);

export const PLAIN_FORMS: ReadonlyMap<string, string> = new Map(
  IRREGULAR_VERBS.flatMap(([plain = "", ...others]) => others.map((form) => [form, plain])),
);
