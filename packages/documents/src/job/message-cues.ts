import { anyOf } from "./patterns";

const WRITTEN =
  "(?:e-?mails?|letters?|messages?|notes?|posts?|essays?|paragraphs?|pieces?|articles?|texts?|bio|something|things|stuff|one|what)";
const MANNER = "(?:writing style|style|voice|tone|writing)";

/** An offer of the user's own writing. */
export const SAMPLE_OFFER = anyOf(
  `(?:know|see|understand) my (?:own )?${MANNER}`,
  "(?:how|the way) i (?:\\w+ )?(?:e-?mail|write|sound|talk|phrase|word)",
  "i (?:\\w+ )?(?:write|sound) like(?= this| so|:)",
  "what (?:i sound|my writing (?:looks|sounds|is)) like",
  `(?:samples?|examples?|piece|bit|some|snippet|excerpt|taste) (?:of|from) (?:my (?:own |usual )?(?:${MANNER}|e-?mails|blog)|(?:something|what) i)`,
  "(?:my|here(?:'s| is| are)(?: an?| some| another)?|this is an?|as an?) (?:\\w+ )?(?:writing|style|voice) (?:samples?|examples?|reference)",
  "(?<=^|\\n)(?:(?:writing|style|voice) )?sample(?=:)",
  `(?:learn|copy|match|mimic|imitate|study|analy[sz]e|pick up|capture|get|use|feel for|sense of)(?: on| from)? my (?:own )?${MANNER}`,
  `(?:here(?:'s| is)|this is|that(?:'s| is| was)) my (?:own |usual |normal |natural )?${MANNER}`,
  `(?<=^|\\n)my (?:own )?${MANNER}(?=:)`,
  `${WRITTEN} (?:that |which )?i(?:'ve| have)? (?:\\w+ )?(?:wrote|written|sent|posted|drafted)`,
  "i wrote (?:this|these|that|the (?:following|above))",
  "written by me|in my own words(?=:)|learn from (?:this|these|that|it|the)",
  `(?:one of my|my|an) (?:own|old|previous|past|earlier) (?:cover |blog )?${WRITTEN}`,
  "(?:sound|write) like (?:this|me)(?=:)",
);

/** Asking for a change to the draft, although in words that an offer also uses. */
export const DRAFT_REQUEST = anyOf(
  "(?:not|isn't) (?:really )?(?:how|the way) i",
  "(?:follow|following)[- ]up",
  "delete|forget|reset",
);

/** Each is something that posts say and little else does. */
export const POST_CUES = [
  anyOf(
    "(?:we(?:'re| are)?|is|are|now) (?:currently |now |urgently )?(?:hiring|recruiting|seeking|looking for|searching for)",
    "wish(?:es)? to appoint|seeks|wanted|needed|vacancy|we need an?|we have an opening",
    "(?:wir )?suchen?|sucht|recherch(?:e|ons)|recrut(?:e|ons)|busca(?:mos)?|zoeken|zoekt|vacature",
  ),
  anyOf(
    "experience (?:of|with|in) [^.]{1,60}(?:desirable|essential|required|preferred)|requirements?|qualifications|person specification|must[- ]haves?|nice to have|about you|what you(?:'ll| will)? (?:bring|need)|who you are",
    "(?:ihr|dein) profil|anforderungen|(?:votre )?profil recherché|votre profil|requisitos|functie-?eisen|wij vragen|wat breng je mee",
  ),
  anyOf(
    "responsibilities|duties|essential functions|about the (?:role|job|position)|job (?:description|summary|type|title)|what you(?:'ll| will) (?:do|be doing)",
    "aufgaben|missions|funciones|responsabilidades|werkzaamheden|wat ga je doen",
  ),
  anyOf(
    "you(?:'ll| will| must| should| would)|must (?:have|be|hold)|(?:ideal|successful) (?:candidate|applicant)|applicants|candidates",
    "experience (?:is )?(?:required|preferred|essential|needed|necessary|a plus)",
    "sie haben|du hast|vous (?:avez|serez|êtes)|se requiere|je hebt|jij bent",
  ),
  anyOf(
    "applications? (?:should|must|close|are invited)|to apply|apply (?:now|by|at|to|online|here|today|in person|for this|with)|easy apply|closing date|(?:send|e-?mail|drop off|bring) (?:us |in )?(?:your|a) (?:cv|r[eé]sum[eé])|if (?:you're |you are )?interested|dm me",
    "bewerbung|bewerben|postuler|candidature|envía|inscríbete|solliciteer|sollicitatie",
  ),
  anyOf(
    "salary|benefits|we offer|compensation|(?:per|an) (?:hour|annum)|\\d ?/ ?(?:hr|hour|h)",
    "wir bieten|gehalt|salaire|rémunération|ofrecemos|se ofrece|salario|salaris|wij bieden",
  ),
  anyOf(
    "(?:full|part)[- ]time|fixed[- ]term|permanent|equal (?:\\w+ )?opportunity",
    "[mwhf]/[mwfv](?:/[dx])?|vollzeit|teilzeit|cdi|cdd|jornada|uur per week",
  ),
  anyOf("(?:our|my) client|join (?:us|our)|about us|who we are", "über uns|sobre nosotros|over ons|qui sommes-nous"),
];

/** What an applicant says, and an employer never does. */
export const APPLICANT_VOICE = anyOf(
  "i(?:'m| am) (?:\\w+ )?(?:writing to (?:apply|express|follow)|applying|to apply|interested in (?:the|your))",
  "i(?:'d| would) (?:\\w+ )?to (?:apply|be considered|join)|i (?:\\w+ )?applied|i (?:saw|came across) your(?! (?:profile|cv|resume|background))",
  "my (?:resume|résumé|cv|application|experience|background|skills|current role|candidacy|interview)",
  "dear (?:hiring|sir|recruit\\w+)|for considering (?:me|my)",
  "bewerbe ich mich|meine bewerbung|ma candidature|mi candidatura|mijn sollicitatie|solliciteer ik",
);

export const GREETING = /^(?:dear|hi|hello|hey|good (?:morning|afternoon)|to whom)\b/im;
export const RESUME_HEADING =
  /^[#*_ ]{0,6}(?:(?:work|professional|relevant|employment|career|technical|key|personal) )?(?:experience|history|employment|education|skills|summary|profile|objective|certifications|references|projects)(?: (?:and|&) \w+)?[:*_ ]{0,4}$/gim;
export const DATE_RANGE =
  /\b(?:19|20)\d\d ?(?:-|–|—|to) ?(?:(?:[a-z]{3,9}\.? |\d\d?\/)?(?:19|20)\d\d|present|current|now)\b/gi;
