import type { Nudge } from "@sincerely/core";

/** A pattern, matched as whole words in any case, and what fits wherever it matches. `$1` keeps a group. */
type Rewording = readonly [pattern: string, replacement: string];

const START = "(?<=^|[.!?] )";
const DEED = "(?= (?:been|also|never|always|had|done|seen|led|built|run|taken|grown|spent|won|\\w+ed)\\b)";

const CONTRACT: Rewording[] = [
  ["I am(?= \\w)", "I'm"],
  ["I would(?= \\w)", "I'd"],
  ["I will(?= \\w)", "I'll"],
  [`(I|you|we) have${DEED}`, "$1've"],
  ["(?<!(?:of|to|for|with) )(you|we|they) are(?= \\w)", "$1're"],
  [`${START}(it|that|there|here) is(?= \\w)`, "$1's"],
  ["(do|does|did|is|was|could|has|have) not(?! only)", "$1n't"],
  ["cannot", "can't"],
];

const EXPAND: Rewording[] = [
  ["I['’]m", "I am"],
  ["I['’]d(?= (?:been|had|never|already|\\w+[^e]ed)\\b)", "I had"],
  ["(I|it|we)['’]d", "$1 would"],
  ["(I|you|we|they)['’]ve", "$1 have"],
  ["(I|you|we|they|it)['’]ll", "$1 will"],
  ["(you|we|they)['’]re", "$1 are"],
  ["(it|that|there)['’]s(?= (?:been|got|given|taught)\\b)", "$1 has"],
  ["(it|that|there|here)['’]s", "$1 is"],
  ["can['’]t", "cannot"],
  ["won['’]t", "will not"],
  ["(do|does|did|is|are|was|were|have|has|had|would|could|should)n['’]t(?! (?:I|you|it|we|they)\\b)", "$1 not"],
];

const PLAIN_WORDS: Rewording[] = [
  ["(?:utili[sz]|leverag)(ed|ing)", "us$1"],
  ["utili[sz](es?)", "us$1"],
  ["leverage(?= (?:my|the|our|this|these)\\b)", "use"],
  ["in order to", "to"],
  ["prior to", "before"],
  ["approximately", "about"],
  ["numerous", "many"],
  ["commenced", "started"],
  ["methodologies", "methods"],
  ["I am writing to (?:apply for|express my (?:\\w+ )?interest in)", "I am applying for"],
  ["would (?:welcome|relish) the (?:chance|opportunity) to", "would like to"],
  ["spearheaded", "led"],
  ["implemented", "brought in"],
  ["(?:liaised|collaborated) with", "worked with"],
  ["on a (daily|weekly|monthly) basis", "$1"],
];

const INTENSIFIERS: Rewording[] = [
  ["(?<=\\b(?:I|am|would|I['’]m|I['’]d|is) )(?:really|truly|genuinely|incredibly|deeply|absolutely) (\\w+)", "$1"],
];

/** None of these touches what is claimed: only wishes and opinions are hedged or firmed up. */
export const REWORDINGS: Partial<Record<Nudge, readonly Rewording[]>> = {
  "less-formal": [
    ["I am writing to apply|I wish to apply", "I am applying"],
    ["I am writing to express my (?:\\w+ )?interest in", "I am interested in"],
    ["please (?:accept|consider) (?:this letter as )?my application for", "I am applying for"],
    ["would welcome the (?:opportunity|chance) to", "would be happy to"],
    ["would welcome a conversation", "would be happy to chat"],
    ["be (?:pleased|delighted) to", "be happy to"],
    ["I wish to", "I want to"],
    ["I look forward to", "I am looking forward to"],
    ["speak(ing)? with you", "talk$1 with you"],
    ["thank you for your (?:time and )?consideration", "thanks for your time"],
    ["thank you(?= for| so| again)", "thanks"],
    ["(?:furthermore|moreover|additionally|in addition),", "also,"],
    [`${START}however, (\\w+)`, "but $1"],
    ["at your earliest convenience", "when you can"],
    ...PLAIN_WORDS,
    ...CONTRACT,
  ],
  "more-formal": [
    ...EXPAND,
    ["(I|we|you) have got(?= an? | lots? | plenty | \\d)", "$1 have"],
    ["(?<=\\b(?:am|is|are|was) )pretty (good|strong|comfortable|familiar)", "quite $1"],
    ["thanks (?:so much|a lot)", "thank you very much"],
    [`${START}thanks(?! to)`, "thank you"],
    ["for (?:taking a look|reading(?=[.!]))", "for your consideration"],
    ["would (?:really )?(?:love|be happy) to", "would be pleased to"],
    ["to chat(?= with| to)", "to speak"],
    ["to chat", "to speak with you"],
    ["a (?:quick )?chat", "a conversation"],
    ["the chance to", "the opportunity to"],
    ["I want to", "I would like to"],
    ["it would be (?:great|good|lovely) to", "it would be a pleasure to"],
    ["(?:a lot|lots) of(?= \\w+[^s]s\\b)", "many"],
    [`${START}(?:also|plus),`, "in addition,"],
    [`${START}but (?=I\\b)(I)`, "however, $1"],
    ...INTENSIFIERS,
  ],
  "more-warm": [
    ["thank you for", "thank you very much for"],
    ["thanks for", "thanks so much for"],
    ["I appreciate", "I really appreciate"],
    ["I look forward to", "I very much look forward to"],
    ["(I would|I['’]d) (?:welcome the (?:chance|opportunity)|be (?:happy|glad|pleased)) to", "$1 love to"],
    ["(I would|I['’]d) welcome", "$1 really enjoy"],
    ["(I am|I['’]m) (?:writing to apply|applying) for", "$1 glad to be applying for"],
  ],
  "less-warm": [
    ["(thank you|thanks) (?:very|so) much", "$1"],
    ["(I would|I['’]d) (?:really )?love to", "$1 like to"],
    ["be (?:delighted|thrilled|happy|glad) to", "be pleased to"],
    ["(I am|I['’]m) (?:so |very )?(?:excited|thrilled|delighted) to apply", "$1 writing to apply"],
    ["(I am|I['’]m) (?:so |very )?(?:excited|thrilled) (?:about|by)", "$1 interested in"],
    ["thank you for your time and consideration", "thank you for your time"],
    ["I very much (\\w+)", "I $1"],
    ...INTENSIFIERS,
  ],
  "more-direct": [
    [`${START}I may be wrong, but (I)`, "$1"],
    [`${START}(?:I (?:believe|think|feel)|it seems to me)(?: that)? (I|my|this|these|much|some|it)`, "$1"],
    ["(?:might|could)(?: perhaps| possibly)? (be useful|be of use|carry over|suit)", "will $1"],
    ["I would like to apply|I wish to apply|I am writing to apply", "I am applying"],
    ["I (?:hope|would like) to (bring|put|contribute|join)", "I want to $1"],
    ["I hope we (?:can|might) (speak|talk|meet)", "I would like to $1"],
    ["(I would|I['’]d) welcome the (?:chance|opportunity) to", "$1 like to"],
    ["(I would|I['’]d) (?:really )?(?:love|be (?:happy|glad|pleased|delighted|grateful)) to", "I want to"],
    [
      "(I would|I['’]d) (?:welcome|appreciate|relish|value|love|be grateful for) (?:the|an?) (?:chance|opportunity) to",
      "$1 like to",
    ],
    ["I hope to hear from you", "I look forward to hearing from you"],
    ["(?<=\\w )(?:perhaps|possibly|somewhat) (\\w+)", "$1"],
  ],
  "less-direct": [
    ["I am (?:confident|sure|certain)(?= that| I| my)", "I believe"],
    ["I want to", "I would like to"],
    [`${START}I am ready to`, "I believe I am ready to"],
    ["(experience|skills|background) will", "$1 could"],
    ["I look forward to (?:speaking|talking) (?:with|to) you", "I hope we can talk"],
    ["(I would|I['’]d) welcome the (chance|opportunity) to", "I hope there might be a chance to"],
    ["(I would|I['’]d) (?:really )?(?:love|be (?:happy|glad|pleased)) to", "I hope to"],
    ["(I would|I['’]d) (?:welcome|love|relish) (?!the chance|the opportunity)(an?)", "$1 be grateful for $2"],
    ["I look forward to hearing", "I hope to hear"],
    ["I know (?:that )?I (?:can|will|would)", "I believe I could"],
    [`${START}that is what I would bring`, "that is what I hope to bring"],
  ],
  "more-concise": [
    ["in order to", "to"],
    ["due to the fact that", "because"],
    ["I am writing to apply", "I am applying"],
    ...INTENSIFIERS,
  ],
  "less-jargon": PLAIN_WORDS,
};
