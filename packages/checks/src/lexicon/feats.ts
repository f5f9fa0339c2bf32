import { wordSet } from "@sincerely/english";

/**
 * What a resume would surely mention if it were so, one kind to a pattern: honours, praise, a top rank, published work,
 * a clean record and work that others took up. Each is matched against lower-case words joined by spaces, with the words that would show it in a fact.
 */
export const FEATS: readonly { said: RegExp; shown: RegExp }[] = [
  {
    said: /\b(?:awards?|prizes?|medals?|troph(?:y|ies)|accolades?|commendations?|(?:win|won|winning) (?:\w+ ){0,3}(?:competition|championship|contest|scholarship)s?|of the (?:year|month|quarter)|(?:was|been|am) (?:\w+ly |once |twice )?(?:named|voted|nominated|shortlisted|honou?red|recogni[sz]ed|singled out))\b/,
    shown:
      /\b(?:award|prize|medal|troph|commend|won|winn|champion|competition|scholarship|named|voted|nominat|shortlist|honou?r|recogni|of the [ymq])/,
  },
  {
    said: /\b(?:praised?|praises|commended|complimented|congratulated|thanked me|tells? me (?:that )?i|(?:ask|asks|asked) for me|requests? me|me by name|calls? me (?:the|their)|describes? me as)\b/,
    shown: /\b(?:prais|commend|compliment|thank|testimonial|feedback|requested|by name)/,
  },
  {
    said: /\b(?:rank\w* (?:\w+ )?(?:first|top|highest|among)|(?:am|was|been|as) (?:\w+ly )?(?:the|our|a) (?:\w+ )?(?:top|highest|fastest|youngest|number one)|the (?:best|highest|lowest|fastest|top) (?:\w+ ){0,3}(?:in|of) (?:the|our|my) (?:company|region|country|state|district|county|city|group|chain|network)|(?:exceed|beat|surpass|outperform|outsell)\w* (?:\w+ ){0,3}(?:targets?|quotas?|goals?|peers|colleagues))\b/,
    shown: /\b(?:rank|top|first|best|highest|lowest|fastest|youngest|most|exceed|beat|surpass|quota|target)/,
  },
  {
    said: /\b(?:patents?|keynotes?|(?:was|been) (?:featured|interviewed|quoted)|(?:speak|spoke|spoken|present\w*) (?:\w+ )?at (?:\w+ ){0,3}conferences?)\b/,
    shown: /\b(?:patent|keynote|featur|press|media|conference|speaker|talk)/,
  },
  {
    said: /\b(?:never (?:once )?(?:missed|lost|failed|had an?)|(?:perfect|spotless|unblemished|flawless) (?:\w+ )?(?:record|attendance))\b/,
    shown: /\b(?:never|no|zero|without|perfect|clean|spotless|every|all|free|100)\b/,
  },
  {
    said: /\b(?:adopted|copied|replicated|rolled out|taken up) (?:across|throughout|by (?:every|all|other|the (?:whole|entire)))\b/,
    shown: /\b(?:adopt|copied|replicat|roll|across|throughout|wide|used by|standard)/,
  },
];

/** Verbs that take the credit for a piece of work. */
export const MAKING = wordSet(`
  build create design develop write author invent devise launch introduce establish found implement rewrite redesign
  overhaul revamp rebuild restructure secure win negotiate deliver organise organize
`);

/** Acronyms for a kind of tool, which a product in the same sentence makes good: "the CRM I know is…". */
export const TOOL_KINDS = wordSet("crm erp cms lms pos ehr emr ats wms hris cad bi ide pms cmms");
