import { wordSet } from "@sincerely/english";

/** Words that raise a title. Each must be in a title that the user has held. */
export const RANKS = wordSet(`
  senior lead head chief principal staff director manager supervisor executive president vp vice regional national
  general deputy partner founder owner foreman superintendent captain master charge chair dean controller ceo cto cfo coo
`);

export const RANK_ABBREVIATIONS: Readonly<Record<string, string>> = { sr: "senior", snr: "senior", mgr: "manager" };

/** The endings of most English names for an occupation. */
export const OCCUPATION = /(?:er|or|ist|ant|ian|yst|ect|man|ive|nurse|chef|clerk|agent|medic|mechanic|attorney|pilot)$/;

/** What people call themselves without claiming a post. */
export const SELF_DESCRIPTIONS = wordSet(`
  learner communicator player leader believer thinker solver starter listener worker member user customer admirer
  supporter follower reader speaker contributor collaborator changer applicant newcomer beginner matter reminder
  whole career teenager mother father volunteer mentor presenter multitasker performer achiever outsider seller
`);
