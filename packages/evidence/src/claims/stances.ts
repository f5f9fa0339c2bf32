// Each pattern is matched against one piece of a sentence, as lower-case words joined by spaces.

const SUBJECT = "^(?:(?:and|but|so|yet) )?(?:i )?(?:\\w+ly |also |still |now |very much |do )?";
const SOFTENERS = "(?:(?:\\w+ly|very|so|also|now|more than|most|just as|always|long|been) )*";
const FEELINGS =
  "eager|keen|excited|thrilled|delighted|glad|happy|pleased|interested|drawn|attracted|impressed|inspired|encouraged|struck|intrigued|motivated|enthusiastic|grateful|curious|willing|ready|available|open|hoping|looking|seeking|applying|writing(?= to| about| in| regarding| because| with| today| \\.|$)|reaching out|getting in touch|following up|sure|confident that|confident$|free to|able to start";
const pattern = (...choices: string[]) => new RegExp(choices.join("|"));

/** An admission that something is missing. "I never missed a deadline" is a boast, not one of these. */
export const DENIAL = pattern(
  `${SUBJECT}(?:have|had|do|did|am|was|can|may|might) (?:\\w+ly )?(?:not|never)(?! only| just| once| miss| los| fail| had an? (?:single|accident|complaint)| wait| hesitate)`,
  `${SUBJECT}(?:lack|have (?:no|little|limited|less|yet to)|am (?:\\w+ )?(?:new|newer|unfamiliar|a newcomer|a beginner)|am (?:still |currently |now )?(?:learning|yet to))\\b`,
  "\\b(?:new|unfamiliar) (?:\\w+ )?(?:to|for) me\\b|\\bis (?:a|the|one) gap\\b|^i know (?:least|less|little|nothing)\\b|\\b(?:is|are) not (?:yet|something|one|among|part|on|in|a tool)\\b",
  "^(?:rather than|instead of|as opposed to|(?:but |though |and )?not(?! only| just))\\b",
  "\\b(?:no|without) (?:\\w+ ){0,2}experience\\b|\\bdoes not (?:yet )?(?:include|cover|show|extend)\\b|\\bhas not (?:yet )?(?:included|involved|covered)\\b",
);

/** A wish, a plan or a courtesy. */
export const WISH = pattern(
  `${SUBJECT}(?:would|will|could|should|shall|might|can (?:start|be|see|make|help|contribute|learn|pick|send|share|provide|talk|meet|not wait))\\b`,
  "^(?:(?:and|but|so) )?(?:i )(?:\\w+ly |also |still |now |have (?:always |long )?)?(?:hope|want|wanted|wish|look forward|plan to|intend|aim|expect|welcome|apply|applied for|write to|enclose|enclosed|attach|attached|invite)\\b",
  `${SUBJECT}(?:am|was|have been|feel|remain) ${SOFTENERS}(?:${FEELINGS})\\b`,
  "^(?:and )?(?:thank|thanks|many thanks|please|look(?:ing)? forward|hope|feel free|let (?:me|us)|happy to|glad to|keen to|eager to|excited (?:to|about))\\b",
  "\\b(?:introduc(?:e|ing) myself|put(?:ting)? myself forward|(?:allow|permit) me to)\\b",
  "^my (?:\\w+ )?(?:goal|aim|hope|ambition|plan|list|wish|dream|interest|application|candidacy|enthusiasm|next|resume|cv|letter|availability|notice|salary)\\b",
  "\\b(?:appeals?|appealed|matters?|speaks?) to me\\b|\\b(?:excites?|interests?|draws?|drew|attracts?|attracted|prompted|inspires?|motivates?|struck|contact|reach|call|email|considering) me\\b",
);

/** What the writer has read or thinks, and anything said to or about the employer. */
export const EMPLOYER = pattern(
  "^(?:(?:and|but) )?i (?:\\w+ly |also |have (?:long |always )?)?(?:admire|admired|appreciate|respect|believe|think|feel|see|saw|noticed?|note|gather|heard|read|came across|followed|(?:understand|know|learned|learnt) (?:that|from)|(?:understand|know|like|love|share|value)(?: how| what| that| the way)?$)\\b",
  "^(?:you|your|(?:having|after) (?:read|seen|heard|reading|seeing))\\b",
  "\\b(?:the|this) (?:\\w+ ){0,4}(?:role|post|posting|position|job|advert|advertisement|ad|description|listing|opening|vacancy) (?:also )?(?:asks|calls|needs|requires|mentions|lists|involves|describes|wants|offers|says|is|stood|stands|caught|centres|centers|focuses|emphasi\\w+|highlights|combines)\\b",
);

/** Openings that state something about the writer even beside a wish: "With ten years in sales, I would…". */
export const CLAIM = pattern(
  "^(?:(?:and|but) )?(?:i|we|my|having|drawing on|building on)\\b",
  "\\b(?:me|myself|our|mine)\\b",
  "^(?:with|after|given) (?:\\S+ ){0,7}(?:(?<!\\b(?:per|each|every|last|this|\\w+s a) )years?|decades?|experience|background|degree|expertise|skills?|knowledge|certification)\\b",
  "^as (?:an?|someone|the former)\\b(?! result| next)",
  "^(?:proficient|skilled|experienced|fluent|certified|licensed|trained|familiar|competent|expert|(?:key |technical )?skills)\\b",
);

/** Inside a wish, what follows is still said to be the writer's own: "I would bring ten years of…". */
export const OFFER =
  /^(?:bring|bringing|offer|leverage)\b(?! (?:to|you|your|my|that|this|these|those|it|them|the same)\b)/;

/** A claim that points back at what the post asked for: "…, and I have done exactly that". */
export const ECHO =
  /^(?:and |which )?i (?:have|do|use|hold|bring)(?: (?:done|used|got))?(?: exactly| just)?(?: (?:that|this|both|it|them|these|those|one|all of (?:them|these)|all three)(?: experience| skills?)?)?(?: (?:daily|every day|for years|extensively|already|too))?(?: \.)?$/;
