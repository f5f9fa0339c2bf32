import { termsOf } from "@sincerely/english";

/** Words that frame a requirement without saying what is required. */
export const FRAMING = new Set(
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

export const CREDENTIAL = new Set(
  termsOf(`accreditation accredited card certificate certification certified chartered
  clearance credential licence licensed licensure permit qualification qualified registered registration ticket`),
);
