import { wordSet } from "./word-set";

/** People, by ending or by name, so that "Fire warden" becomes "I was a fire warden". */
export const PERSON_ENDING =
  /(?:ician|[^l]ist|ologist|alist|yst|ator|visor|ctor|ager|ineer|igner|loper|ainer|acher|iter|worker|holder|keeper|andler|ultant|istant|ntant|endant)$/;
export const NOT_PEOPLE = wordSet(`
  calculator connector container contractor detector elevator factor generator indicator refrigerator sector tractor`);
export const PEOPLE = wordSet(`
  adviser agent aide aider ambassador analyst apprentice architect assessor associate attorney auditor author baker barista
  bartender buyer captain carer carpenter cashier chair champion chef clerk co-author co-founder coach contact contributor
  cook counsellor counselor deputy dispatcher driver editor educator executive finalist fitter founder graduate head
  installer intern lead leader lecturer liaison maintainer marketer marshal mechanic member mentor midwife nurse officer
  operative organiser organizer owner packer paralegal picker planner plumber practitioner president producer professional
  programmer recipient rep representative researcher secretary server solicitor speaker student supervisor tester treasurer
  tutor volunteer warden welder winner`);

/** People of whom a thing has several, and who take "a" even before "of". */
export const ONE_OF_MANY = wordSet(
  "co-author co-founder contributor finalist graduate member speaker student volunteer",
);

/** Nouns that cannot stand in the singular with no article, which a telegraphic line leaves out. */
export const COUNT_NOUNS = wordSet(`
  algorithm api app application award board bot brigade budget campaign caseload center centre checklist class classroom
  clinic club committee company course crew curriculum dashboard database department docket engine presentation environment facility feature
  firm fleet flow framework chef director manager owner function game group guide handbook hospital hotel initiative kitchen layout library manual menu
  model module network newsletter office partnership pipeline plan plant platform playbook plugin policy portal portfolio
  procedure process program programme project proposal prototype rate rating record report restaurant rota schedule scheme
  school score script site spreadsheet startup store strategy study suite survey system team template territory tool
  tracker unit ward warehouse website workflow workshop
  archive audit bakery branch cafe calendar conference depot desk fundraiser gala grill helpdesk laboratory pass pilot shop
  showroom stockroom storeroom truck van`);

/** Count nouns of which a workplace has one, so that "the" suits them better than "a". */
export const DEFINITE_NOUNS = wordSet(`
  board chef manager owner flow committee company department director kitchen layout menu office process rate rota schedule team website
  desk grill helpdesk pass showroom stockroom storeroom`);

/** Nouns that take "the" before "of": "Led migration of" is "led the migration of". */
export const EVENT_NOUNS = wordSet(`
  adoption construction creation delivery deployment design development implementation installation integration
  introduction launch migration opening overhaul preparation production redesign relaunch roll-out rollout transition`);

/** The name of an activity, which makes a noun phrase of "Discharge planning" or "Design review". */
export const ACTIVITY_NOUN =
  /(?:ing|ment|ance|sis|control|review|support|work|administration|coordination|preparation)$/;

export const ALWAYS_CAPITALISED = wordSet(`
  american arabic british cantonese chinese christmas dutch english european french german hindi italian japanese korean
  mandarin polish portuguese russian spanish welsh monday tuesday wednesday thursday friday saturday sunday january
  february april june july august september october november december`);
