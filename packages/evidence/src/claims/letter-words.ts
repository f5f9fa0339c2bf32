import { wordSet } from "@sincerely/english";

/** The stock of any letter: words that carry no claim of their own, so that no fact need hold them. */
export const LETTER_WORDS = wordSet(`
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
