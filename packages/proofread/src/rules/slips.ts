/** A real word in the wrong place. The first group is what to replace, and the rest of the pattern is its setting. */
export type Slip = [pattern: RegExp, correction: string | ((wrong: string) => string), message?: string];

const slip = (before: string, wrong: string, after: string, correction: Slip[1], message?: string): Slip => [
  new RegExp(`\\b${before && `(?:${before}) `}(${wrong})\\b${after && `(?= (?:${after})\\b)`}`, "dgi"),
  correction,
  message,
];
const swap = (from: string | RegExp, to: string) => (wrong: string) => wrong.replace(from, to);
const dropS = swap(/s$/, "");

const MY = "my|your|our|their|his|her";
const HAVE = "have|has|had|[a-z]+['’]ve";
const BEFORE_VERB = "I|we|to|will|can|would|could|currently|also";
const UNCOUNTABLE = "This word has no plural.";

export const SLIPS: readonly Slip[] = [
  slip(BEFORE_VERB, "manger|mange", "", "manage"),
  slip("", "manged|mangered", "", "managed"),
  slip("", "manging", "", "managing"),
  slip("", "mangers?", "", swap(/anger/i, "anager")),
  slip("", "costumers?", "", swap(/ostumer/i, "ustomer")),
  slip("", "pubic", "sector|health|relations|speaking|service|library|school", "public"),
  slip("", "principle", "engineer|consultant|analyst|architect|investigator|designer|developer|scientist", "principal"),
  slip("community|at|from|after|in", "collage", "", "college"),
  slip("this|the|current|previous|new|my", "roll", "at|with|as|because|is|would", "role"),
  slip("for this|for the advertised|in this|my current|my previous", "roll", "", "role"),
  slip("to|and", "here", "from|back", "hear"),
  slip(
    "look(?:ing)? forward to",
    "hear|meet|speak|talk|work|discuss|join|learn|see",
    "",
    (verb) => `${verb}ing`,
    "After “look forward to”, use the -ing form.",
  ),
  slip(
    "interested in|responsible for|capable of|experience in|committed to",
    "learn|join|build|develop|maintain|become",
    "",
    (verb) => `${verb.replace(/e$/, "")}ing`,
  ),
  slip("", "interested (?:on|for)", "the|this|your|a|\\w+ing", "interested in"),
  slip("am|was|is|are|were", "responsible of", "", "responsible for"),
  slip("hear|hearing|heard|graduated|away|benefit|learned|learnt|ranging|comes?|came", "form", "", "from"),
  slip("", "form", "\\d[\\d.,]*%? to", "from"),
  slip("find|have|I['’]ve", "attacked", "my|a", "attached"),
  slip("I|would|will|am", "defiantly", "", "definitely"),
  slip("to|not|never|will|would|might", "loose", `${MY}|the|a|any|sight|track|customers|money|time`, "lose"),
  slip(HAVE, "lead", `an?|the|${MY}|several|many|teams|projects|to|\\d+`, "led"),
  slip("", "you['’]re", "team|company|time|consideration|organi[sz]ation|posting|website|reply", "your"),
  slip("", "your", "looking for|hiring for|seeking|able to|going to", "you’re"),
  slip("", "your", "sincerely|faithfully|truly", "yours"),
  slip("thank", "your", "for", "you"),
  slip("", "there", "own|customers|needs|team|goals|work|products|mission|families|children|lives", "their"),
  slip("", "their", "is|are|was|were", "there"),
  slip(
    "more|less|better|rather|fewer|faster|higher|lower",
    "then",
    "\\d+|an?|the|ever|one|two|three|four|five|six|ten|half|expected",
    "than",
  ),
  slip("an|positive|negative|no|little|big|the", "affect", "on", "effect"),
  slip("attention to", "details", "", "detail"),
  slip("would|to|will|gladly", "except", "the|your|this|an?", "accept"),
  slip("", "weather", "or not|I|you|we", "whether"),
  slip("to|will|would|can", "advice", "", "advise"),
  slip(`${MY}|some|any|for`, "advise", "", "advice"),
  slip("of|\\d+|two|three|five|ten", "personal", "across|in|at|and", "personnel"),
  slip(`of|${MY}|trained|managed`, "stuff", "of \\d+|members?", "staff"),
  slip(
    "",
    "(?:information|advice|equipment|feedback|knowledge|homework|software|furniture|evidence|luggage|research)(?:s)",
    "",
    dropS,
    UNCOUNTABLE,
  ),
  slip("many|these|some|all|other|most|young|old", "peoples", "", "people"),
  slip("", "(?:children|women|men)s", "are|were|have|can|and|who|to|in", dropS),
  slip(
    "",
    "(?:more|most) (?:better|easier|faster|stronger|higher|bigger|harder|happier|best)",
    "",
    swap(/^\w+ /, ""),
    "One comparative is enough.",
  ),
  slip("", "I am (?:dis)?agree", "", swap(" am", "")),
  slip("", "since", "(?:\\d{1,2}|two|three|four|five|six|seven|eight|nine|ten|many) (?:years|months)(?! ago)", "for"),
  slip("", "much", "people|things|years|students|customers|problems|ways", "many"),
  slip("", "discuss(?:ed)? about", "", swap(" about", "")),
  slip("", "despite of", "", swap(" of", "")),
  slip("depends?|depending", "of", "", "on"),
  slip(
    "",
    "(?<=^|[.!?] )(?:for example|for instance|in conclusion|in my opinion|on the other hand|first of all|to sum up|in addition(?! to)|as a result(?! of)|in other words)",
    "(?!of)\\w+",
    (phrase) => `${phrase},`,
    "A comma should follow this opening phrase.",
  ),
  slip(
    "",
    "(?<=^|[.!?] )(?:however(?! (?:much|many|long|hard|you))|firstly|secondly|thirdly|finally|moreover|furthermore|nevertheless|nowadays|unfortunately|personally|additionally)",
    "\\w+",
    (word) => `${word},`,
    "A comma should follow this opening word.",
  ),
  slip("", "(?:in|at) the other hand", "", swap(/^\w+/, "on")),
  slip("", "(?:can|could|should|must|will|would) to", "be|have|do|make|go|help|work|learn", swap(" to", "")),
  slip("", "(?:most|some|many) of (?:people|students|companies|customers)", "", swap(" of", "")),
  slip("", "the most of", "people|students|them|us", "most of"),
  slip("", "an other", "", "another"),
  slip("", "every one", "(?!of)\\w+", "everyone"),
  slip("", "lifes", "", "lives"),
  slip("on the other", "hands", "", "hand"),
];
