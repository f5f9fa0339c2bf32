import { wordSet } from "@sincerely/english";

/** How a fact says that the work was someone else's too. Matched against lower-case words joined by spaces. */
export const ASSISTING =
  /\b(help(?:ed|s|ing)?|assist(?:ed|s|ing)?|contribut(?:e|ed|es|ing)|support(?:ed|ing)|^supports?|participat(?:e|ed|es|ing)|(?:took|take|taken|taking|was|were|as|am|been|^) ?part (?:in|of)|involved in|member of|aided|shadowed|collaborated|served on|sat on|co (?:led|wrote|authored|\w+ed)|(?:worked|was) on (?:a|the) team|played a (?:\w+ )?(?:part|role)|in support of|lent a hand|pitched in)\b/;

/** How a sentence says that the work was the writer's to direct. */
export const LEADING =
  /\b(?:(?<!co )led|lead(?:ing)?|own(?:ed|ing)|(?<=\bi )own|spearhead\w*|head(?:ed|ing)(?: up)?|direct(?:ed|ing)|(?<=\bi )(?:direct|head)|manag(?:e|ed|ing)|ran|run(?:ning)?|overs(?:aw|ee|een|eeing)|drove|driven|architected|orchestrated|masterminded|championed|pioneered|chaired|founded|initiated|supervised|commanded|steered|(?:took |was |am )?(?:in )?charge of|(?:was |am )?(?:solely |fully )?(?:responsible|accountable) for|(?:took |had )?(?:full )?ownership of|single handedly|on my own|by myself|(?<=\bthe )(?:leader|driving force|architect|owner))\b/;

export const LOWERING = wordSet(`
  reduce reduction cut lower decrease drop fall shrink trim shorten slash decline save saving eliminate halve
`);

export const RAISING = wordSet("increase raise grow growth boost lift rise climb expand generate jump");

/** Verbs of change that do not say which way. */
export const CHANGING = wordSet("improve improvement bring take move go come push get drive change");

/** Verbs that report a feeling or a lesson, which no resume could confirm. */
export const INNER_VERBS = wordSet(`
  admire appreciate believe care come decide demand discover dream enjoy feel follow hear hope know learn like love mean notice
  prefer pride read realise realize see seek show teach think thrive understand value want wish
`);
