import { wordSet } from "@sincerely/english";

// All in lower case, without the final full stop.

/** Something always follows these, so they never end a sentence. */
export const LEADING_ABBREVIATIONS = wordSet(`
  mr mrs mx messrs mme mlle prof rev hon capt sgt lt cpl pvt maj cmdr supt attn
  e.g i.e eg ie cf vs viz incl excl esp approx p.s p.p.s n.b a.k.a`);

/** Ordinary words too, or able to close a sentence. They are abbreviations for certain only before a number. */
export const BEFORE_A_NUMBER = wordSet(`
  no nos nr p pp fig figs vol ch sec art para ext tel ref est ca min max apt ste rm req rs
  jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu thur thurs fri sat sun`);

/** These stand inside names and titles as often as at a sentence's end. The next word decides. */
export const NAME_ABBREVIATIONS = wordSet(`
  dr drs ms st mt ft jr sr esq inc ltd co corp llc plc pty bros assn assoc dept univ inst govt intl natl
  asst mgr exec eng dir gen gov sen ave blvd rd hwy bldg al v`);

/** These end a sentence exactly when a capital follows. */
export const TRAILING_ABBREVIATIONS = wordSet(`
  etc yr yrs mo mos wk wks hr hrs mins lb lbs oz sq avg misc mgmt appt
  jan feb apr jun jul aug sep sept oct nov dec tue tues thu thur thurs fri`);

/** Words that often open a sentence and hardly ever continue a name. */
export const SENTENCE_OPENERS = wordSet(`
  i we you he she it they there here this that these those the a an my our your his her its their
  and but so yet or however also then now today since after before when while if as although because
  in on at for from with by to over during across through within between under alongside beyond
  what who why how where which please thank thanks let do does did is are was were can could would should have has
  each every both all most many some no not one earlier later previously currently recently together`);
