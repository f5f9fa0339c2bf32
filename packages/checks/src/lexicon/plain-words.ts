import { wordList } from "./word-list";

/** Articles, pronouns, prepositions, conjunctions and auxiliaries. They end a noun phrase. */
export const FUNCTION_WORDS = wordList(`
  a about above across after against ahead all along alongside already also although am among an and another any are
  around as at away back be because been before behind being below beside besides between beyond both but by can could
  despite did do does doing done down during each either else even ever every few for from further had has have having
  he her here hers herself him himself his how however i if in including inside instead into is it its itself just least
  less many may me might mine more most much must my myself near neither never no nobody none nor not nothing now of off
  on once only onto or other others our ours out outside over own per plus rather same shall she should since so some
  someone something such than that the their theirs them themselves then there these they this those though through
  throughout thus to together too toward towards under until up upon us very via was we well were what whatever when
  whenever where whereas whether which while whilst who whom whose why will with within without would yet you your yours
  anyone anything everyone everything
`);

/** The stock of any letter: words that carry no claim of their own, so that no fact need hold them. */
export const LETTER_WORDS = wordList(`
  ability able accomplishment achieve achievement actually add addition additional additionally ago align allow always
  applicant application apply appreciate approach area ask aspect attach background become begin believe benefit best
  better big bring broad busy candidate capable career careful carry challenge chance clear close come comfortable
  commitment committed company competent complete confident consider consistent contribution core current currently cv
  daily date day decade dedicated deep demonstrate describe detail different direct directly draw duty eager earlier
  early effective effort enable enclose end enjoy ensure entire environment equip especially essential everyday evidence
  exactly example excellent excited experience experienced expertise extensive fact familiar familiarity far fast feel
  field finally first firsthand fit focus former formerly foundation full furthermore get give glad go goal good great
  ground grounding habit hand handson happy hard help highlight hold hope ideal impact importance important include
  instance interest involve job join keep key kind know knowledge large last lately later latest learn lesson let letter
  level like line list little long look lot love main major make match matter mean meaningful month moreover motivate
  need new next notable notably number offer often one opportunity ordinary organisation organization outcome overall
  part particular particularly passion passionate past period person personal personally piece place play point position
  post posting practical practice prepare present previous previously pride prior professional professionally
  proficiency proficient proud prove provide put qualification quick quickly range ready real really reason recent
  recently record reflect regular regularly relate relevant require requirement responsibility responsible result resume
  right role routinely say second see separately serve set several sharpen short show side significant similar similarly
  simple skill skilled solid sort speak specific specifically spend stand start stay still strength strengthen strong
  subsequently success successful successfully suit sure take task teach tell thank thing think time today toolkit top
  track true try turn two typical understand understanding use useful usually valuable value variety various want way
  week whole wide work worth year yearly weekly monthly annual annually
`);

/** Capitalised, but not the name of a skill, an employer or a credential. */
export const CALENDAR_WORDS = wordList(`
  january february march april may june july august september october november december jan feb mar apr jun jul aug sep
  sept oct nov dec monday tuesday wednesday thursday friday saturday sunday
`);

/** What a letter counts when it speaks of itself: "two things stand out", "four weeks' notice". */
export const DISCOURSE_NOUNS = wordList(`
  thing things example examples reason reasons highlight highlights result results point points achievements ways parts
  pieces strengths qualities areas lessons notice requirements references roles jobs positions
`);

/** Words that close the name of an organisation. */
export const ORGANISATION_WORDS = wordList(`
  academy agency associates association bank centre center clinic co college company corp corporation council foundation fund
  gmbh group holdings hospital hospitals hotel hotels inc industries institute labs limited llc llp logistics ltd partners
  plc restaurant school services software solutions stores studio studios systems technologies trust university
`);

/** How people describe their character and what they gained from work. No resume could confirm or deny these. */
export const VIRTUES = wordList(`
  accountability accuracy adapt adaptability analytical appreciation attention attitude calm care character clarity
  collaboration collaborative communicate communication confidence consistency continuous craft creative creativity
  curiosity dedication dependable diligence discipline diverse dynamic efficiency empathy energy enthusiasm ethic
  excellence flexibility honed honesty insight instinct integrity interpersonal judgement judgment leadership listen
  mindset multitask organised oriented ownership paced patience perspective pressure priorities problem quality
  relationships reliability reliable resilience respect rigour sense solving strategic teamwork thorough thrive trust
`);
