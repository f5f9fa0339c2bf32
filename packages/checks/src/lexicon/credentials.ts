type Level = {
  /** How a letter or a resume names it, matched against lower-case words joined by spaces. */
  named: RegExp;
  /** Its abbreviations, which count only when capitalised. */
  letters?: RegExp;
};

/** Degrees and honours. One that a draft names must be in a fact under any of its names. */
export const LEVELS: readonly Level[] = [
  { named: /\b(?:doctorate|doctoral|doctor of|phd|dphil)\b/, letters: /^(?:edd|jd|dnp|pharmd|psyd|dpt)$/ },
  { named: /\b(?:mba|master of business administration)\b/ },
  {
    named: /\b(?:master (?:degree|of|in)|masters|(?:post)?graduate degree)\b/,
    letters: /^(?:ms|msc|ma|meng|med|mfa|mph|msn|msw|mba|mpa|mres|mphil|llm)$/,
  },
  {
    named: /\b(?:bachelors?|undergraduate degree)\b/,
    letters: /^(?:bs|bsc|ba|beng|bed|bfa|bba|bsn|bsw|bcom|btech|llb)$/,
  },
  { named: /\bassociates? (?:degree|of)\b/, letters: /^(?:aa|aas|adn)$/ },
  { named: /\b(?:first class (?:honou?rs|degree)|with a first(?= in|$)|1st class)\b/ },
  { named: /\bsumma cum laude\b/ },
  { named: /\bmagna cum laude\b/ },
  { named: /\b(?:cum laude|with honou?rs|hons)\b/ },
  { named: /\bdistinction\b/ },
  { named: /\b(?:valedictorian|top of (?:my|the) class)\b/ },
];

/** A word which says that something was certified, whatever that was. */
export const CERTIFYING =
  /^(?:certifi(?:ed|cates?|cations?)|licen[cs](?:ed|es?|ure)|chartered|accredit(?:ed|ation)|diplomas?|degrees?|credentials?|endorsements?|clearance|qualifications?|registered|registration|awards?|prizes?|patents?|scholarships?|fellowships?)$/;
