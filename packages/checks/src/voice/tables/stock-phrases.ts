/** A pattern, matched as whole words in any case, and what can stand in its place. `$1` keeps a group. */
export type Phrase = readonly [pattern: string, replacement: string | null];

const I_AM = "(I am|I'm|I was|I would be|I'd be)";
const VERY = "(?:(?:truly|so|very|incredibly|absolutely|genuinely|extremely|beyond|particularly|especially) )?";
const OPENS_CLAUSE = "(?<!\\w )";
const OBJECT = "(?= (?:my|our|your|their|the|these|this|those|its|an?) )";

/** A verb in its four forms, so that the replacement keeps the tense. */
function verb(stock: string, plain: string, before = ""): Phrase[] {
  const replacements = plain.split(", ");
  return stock.split(", ").map((form, index) => [form + before, replacements[index] ?? null]);
}

const USE = "use, uses, used, using";

/**
 * Wording that readers take for a machine's. A replacement is applied unread, so it is given only where it fits every
 * sentence that the pattern can match. Earlier rows win.
 */
export const STOCK_PHRASES: Phrase[] = [
  // Openings and closes
  [
    `(?:I am|I'm) ${VERY}(?:thrilled|excited|elated|ecstatic) to (?:apply|submit my application)(?= (?:for|to) )`,
    "I would like to apply",
  ],
  [
    `(?:I am|I'm) writing to express my (?:\\w+ )?(?:interest in|enthusiasm for)(?! and |.{0,200} and to )`,
    "I am interested in",
  ],
  [`It is with (?:great|immense|much|genuine) (?:enthusiasm|excitement|pleasure|interest) that I`, "I"],
  [`I hope this (?:e-?mail|message|letter|note) finds you well`, "I hope you are well"],
  [`${I_AM} ${VERY}(?:thrilled|elated|ecstatic)(?= (?:to|that|about) )`, "$1 glad"],
  [`${VERY}thrilled`, null],
  [`${OPENS_CLAUSE}(?:please )?(?:do not|don't) hesitate to (?:reach out to|contact) me`, "please contact me"],
  [`${OPENS_CLAUSE}(?:please )?(?:do not|don't) hesitate to reach out(?! to)`, "please get in touch"],
  ["(?:excited|eager) (?:about|by|at) the (?:prospect|possibility) of", null],
  ["(?:the|an?) (?:ideal|perfect) (?:candidate|fit|match)", null],
  ["uniquely (qualified|positioned|suited|equipped)", "well $1"],
  ["(?:invaluable|valuable|tremendous) asset", null],
  ["(?:make|making|drive|driving) (?:an? )?(?:meaningful|lasting|tangible|transformative) (?:impact|change)", null],
  ["hit the ground running", "start quickly"],

  // Stock constructions
  ["(is|are|was|were) (?:a |an )?(?:true |real |living )?testament to", "$1 evidence of"],
  ["a (?:true |real |living )?testament to", "evidence of"],
  ["testament to", null],
  ["not (?:just|merely|simply) [^.!?;\\n]{1,80}?,? but(?: also)?", null],
  ["not only [^.!?;\\n]{1,80}?,? but also", null],
  [
    "(?:is not|isn't|'s not|are not|aren't) (?:just|merely|only) [^.!?\\n]{1,60}?[,;—–] ?(?:it|they)(?:'s|'re| is| are)",
    null,
  ],
  ["more than just an?", null],
  ["in today's (?:[\\w-]+,? ){1,3}(?:world|landscape|environment|market|age|era)(?=[,.]|$)", "today"],
  ["in today's (?:fast-paced|ever-[a-z]+|rapidly [a-z]+|dynamic|competitive|digital)", null],
  [`${OPENS_CLAUSE}it(?: is|'s) (?:worth noting|important to note) that`, "note that"],
  ["at the intersection of", null],
  ["(align|aligns|aligned) (?:perfectly|seamlessly|beautifully) with", "$1 with"],
  ["(?:perfectly|seamlessly) (align|aligns) with", "$1 with"],
  ["(?:deeply|strongly|truly) (resonates?|resonated)", null],
  ...verb("resonate, resonates, resonated", "matter, matters, mattered").map(
    ([form, plain]): Phrase => [`${form} (?:(?:deeply|strongly) )?with me`, `${plain} to me`],
  ),
  ["(play|plays|played|playing) an? (?:pivotal|crucial|vital|instrumental) role", "$1 an important part"],
  ["(?:proven|demonstrated) track record(?= of)", "record"],
  ["(?:proven|demonstrated) track record(?! of)", null],
  ["a wealth of (experience|knowledge|expertise)", "wide $1"],
  ["a (?:myriad|plethora|multitude) of", "a range of"],
  ["a unique (?:blend|combination|mix) of", "a mix of"],
  ["(?:rich |vibrant )?tapestry of", "mix of"],
  ["in the realm of", "in"],
  ["(?:deeply|truly|incredibly) (passionate|committed|inspired)", "$1"],
  ["(?:professional|career) journey", "career"],
  ["(?:embark|embarks|embarked|embarking) (?:on|upon)", null],
  ["navigat(?:e|es|ed|ing) the complexities of", null],
  ["(?:unlock|unleash)(?:s|es|ed|ing)? (?:the|their|its|new) (?:full |true )?(?:potential|power|possibilities)", null],
  ["push(?:es|ed|ing)? the (?:boundaries|envelope)", null],
  ["to (?:new heights|the next level)", null],
  ["think(?:s|ing)? outside the box", null],
  ["mov(?:e|es|ed|ing) the needle", null],
  ["commitment to excellence", "commitment to good work"],

  // Verbs
  ...verb("leverage, leverages, leveraged, leveraging", USE, OBJECT),
  ["leveraging", "using"],
  ["(?<=\\b(?:I|we|to|can|will|would) )leverage", "use"],
  ["(?<=\\b(?:I|we|have|I've) )leveraged", "used"],
  ...verb("utili[sz]e, utili[sz]es, utili[sz]ed, utili[sz]ing", USE),
  ...verb("harness, harnesses, harnessed, harnessing", USE).map(
    ([form, plain]): Phrase => [`${form} the power of`, plain],
  ),
  ...verb("spearhead, spearheads, spearheaded, spearheading", "lead, leads, led, leading", OBJECT),
  ...verb("delve, delves, delved, delving", "look, looks, looked, looking", "(?= (?:deeper |deeply )?into )"),
  ...verb("hone, hones, honed, honing", "develop, develops, developed, developing", OBJECT),
  ...verb(
    "showcase, showcases, showcased, showcasing",
    "demonstrate, demonstrates, demonstrated, demonstrating",
    "(?= (?:my|our|your) )",
  ),
  ...verb("underscore, underscores, underscored, underscoring", "confirm, confirms, confirmed, confirming", OBJECT),
  ...verb(
    "foster, fosters, fostered, fostering",
    "build, builds, built, building",
    "(?= an? (?:\\w+ )?(?:culture|environment) )",
  ),

  // Adjectives and nouns
  ["unwavering", "steady"],
  ["(?<!most |more )(?:cutting|bleeding)-edge", "modern"],
  ["ever-(?:evolving|changing)", "changing"],
  ["(?<=\\b(?:your|this) )esteemed (company|organi[sz]ation|firm|institution|team)", "$1"],
  ["(?<!most |more )impactful", "effective"],
  ["(?<!most |more )multifaceted", "varied"],
  ["(?<!most |more )pivotal", "key"],
  ["seamlessly", "smoothly"],
  ["meticulous (attention to detail)", "close $1"],
  ["(?:results|detail)-(?:driven|oriented) (?:professional|individual|leader)", null],
  ["(?:dynamic|seasoned) (?:professional|individual)", null],
  [
    "results-driven|go-getter|game-chang(?:er|ing)|synerg(?:y|ies|istic)|paradigm shift|unparalleled|transformative",
    null,
  ],
];
