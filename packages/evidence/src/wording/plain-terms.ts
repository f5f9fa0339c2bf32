import { termsOf } from "@sincerely/english";

/** Words that frame a requirement without saying what is required. */
export const FRAMING: ReadonlySet<string> = new Set(
  termsOf(`ability able advanced advantage advantageous applicant applying appropriate area asset
  background basic beneficial bonus bring candidate capable clear comfortable command competence competent confident
  considerable current deep demonstrable demonstrated desirable desired effective environment equivalent essential evidence
  exceptional experience experienced expert expertise exposure extensive facing familiar familiarity field
  fluency fluent full good great hands helpful highly hold ideal ideally intermediate knowledge least level like minimum
  necessary need nice outstanding paid plus position possess possession practical preferably preferred previous prior
  professional proficiency proficient proven recent record related relevant required role setting significant similar
  skill skilled solid someone sound strong substantial successful time tool track understanding use using valid well work
  working year`),
);

/** Words that name no skill, tool or credential, so that sharing one says little. */
export const PLAIN_TERMS: ReadonlySet<string> = new Set(
  termsOf(`absence accurate acutely against answer area behind best busy carry charge check clear colleague common complete
  correct create daily day deliver develop discrepancy ensure every explain fast find finding first follow get give good
  grow handle help high improve investigate issue job keep large level look maintain make meet member monthly need new newly
  order part people person prepare problem produce provide qualified quality question quick raise range record recurring regular
  run safe set shape share short small solve spot standard support take task team time tune unit unwell use volume weekly year month week
  well work write evidence experience proven track strong
  automate assess evaluate plan lead build design manage oversee own improvement safety staff customer`),
);

const PLAIN_WEIGHT = 0.4;

/** A word that is all over the resume, such as "patient" in a nurse's, picks out no line. */
export const weightOf = (term: string, holders: number): number =>
  (PLAIN_TERMS.has(term) ? PLAIN_WEIGHT : 1) / Math.max(1, holders - 1) ** 0.3;
