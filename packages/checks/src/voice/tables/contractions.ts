import type { Phrase } from "./stock-phrases";

// "Don't you agree?" does not survive being spelled out in place.
const NOT_A_QUESTION = "(?! (?:I|you|we|they|he|she|it|that|this|there)\\b[^.!\\n]{0,200}\\?)";
const AFTER_WOULD =
  "(?= (?:be|like|love|welcome|bring|have|enjoy|appreciate|value|say|want|need|rather|gladly|happily) )";

/** `'d` and `'s` each stand for two words, so they are spelled out only where the next word settles which. */
export const SHORT_FORMS: Phrase[] = [
  [`can't${NOT_A_QUESTION}`, "cannot"],
  [`won't${NOT_A_QUESTION}`, "will not"],
  [`(do|does|did|is|are|was|were|has|have|had|would|could|should)n't${NOT_A_QUESTION}`, "$1 not"],
  ["I'm", "I am"],
  ["(we|you|they)'re", "$1 are"],
  ["(I|we|you|they)'ve", "$1 have"],
  ["(I|we|you|they|it|he|she)'ll", "$1 will"],
  [`(I|we|you|they)'d${AFTER_WOULD}`, "$1 would"],
  ["(it|that|there)'s(?= been )", "$1 has"],
  ["(it|that|there|here)'s(?= (?:an?|the|my|your|why|what|how|where) )", "$1 is"],
  ["(?:I|we|you|they)'d|(?:it|that|there|here|what)'s", null],
];

// A verb that ends its clause keeps its full form: "where I am today", "as good as we are".
const STARTS_CLAUSE = "(?<!\\b(?:who|what|where|how|as|than|of|to|for|with) )";
const GOES_ON = "(?= (?!(?:and|but|or|too|today)\\b)[a-z])";

export const FULL_FORMS: Phrase[] = [
  [`${STARTS_CLAUSE}I am${GOES_ON}`, "I'm"],
  [`${STARTS_CLAUSE}(I|we) would${GOES_ON}`, "$1'd"],
  [`${STARTS_CLAUSE}(I|we) will${GOES_ON}`, "$1'll"],
  [
    `${STARTS_CLAUSE}(I|we) have(?= (?:been|had|led|built|run|spent|seen|done|made|[a-z]{3,}ed) (?:an?|the|my|in|on|with|as|at|for) )`,
    "$1've",
  ],
  ["(?<!\\w,? )(it|that) is(?= [a-z])", "$1's"],
  ["(do|does|did|is|are|was|were|has|have|would|could) not(?! (?:only|just|merely))(?= [a-z])", "$1n't"],
  ["cannot", "can't"],
];
