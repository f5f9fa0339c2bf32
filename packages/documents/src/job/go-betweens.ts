import { anyOf } from "./patterns";
import { AGENCY_WORD } from "./vocabulary";

// "A hospital", said by someone who does not work there.
const WORKPLACE =
  "(?:company|firm|business|practice|manufacturer|employer|organi[sz]ation|charity|start-?up|hospital|school|bank|retailer|distribution cent(?:er|re))";
const FOR_CLIENT = anyOf(
  "(?:our|my) client(?=,| is| has| are| seeks| needs| an?\\b|'s (?:name|team)| based| in )|on behalf of (?:an?|our|my) (?:\\w+ ){0,3}(?:client|company|employer|firm|business)|(?:confidential|undisclosed) (?:client|company|employer)|for (?:a|our|my|one of (?:our|my)) (?:\\w+ )?clients?(?! (?:base|services|team))(?=,| in | based| who| that)",
  "(?:is|are|am|to be|(?<=')(?:re|m)) (?:\\w+ly )?(?:working|partner(?:ing|ed)|recruiting) (?:\\w+ly |in partnership )?(?:with|for) (?:an?|one of the) (?:leading|well[- ]\\w+|established|growing|fast-growing|global|national|prestigious|reputable|award-winning|highly|successful|top)(?! (?:\\w+ )?(?:team|department|number|range))",
  "(?:supporting|assisting|representing|helping|partnering(?: with)?) an? [^.]{3,70} (?:in (?:the|their|its) search|to (?:recruit|appoint)|with the (?:recruitment|appointment))|(?:retained|engaged|instructed) by an?",
  "(?:acting|acts) as an employment (?:agency|business)|für unseren (?:kunden|mandanten)|pour (?:notre|son|l'un de (?:nos|ses)) clients?|nuestro cliente|onze opdrachtgever",
  "(?:is|are) (?:an?|the) [^.\\n]{0,60}(?:recruitment|recruiting|staffing|executive search|talent solutions) (?:agency|consultancy|firm|business|company|specialists?)",
  "(?:our|my) client (?:offers|wants|requires|provides|operates|would|will)|a client of (?:ours|mine)|(?:has|have) (?:asked|retained|engaged) us to (?:find|recruit)",
  `(?:recruiting|(?:hiring|seeking) [^.\\n]{3,40}) for an? (?:[\\p{L}-]+ ){0,3}${WORKPLACE}(?=[.,]| (?:in|near|based|that|who)\\b)`,
);
const AGENCY_MENTION = anyOf("our client|agency|on behalf of");
const AGENCY_NAME =
  /recruit|staffing|(?<! (?:of|and|&)) (?:talent|search|workforce|personnel|resourcing)(?: (?:group|partners|solutions|ltd|llc|inc)\.?)?$/i;
const BOARD_BEFORE = /\b(?:apply|posted|found|listed|jobs) (?:on|via|through) $/i;
const BOARD_AFTER = /^ (?:is (?:an?|the) [^.\n]{0,40}job (?:board|site|search)|job alerts?)\b/i;
// Longer than either of the two phrases above.
const CONTEXT = 70;

/** Whether an agency wrote the post for someone else. */
export const isForClient = (text: string): boolean =>
  FOR_CLIENT.test(text) || (AGENCY_WORD.test(text) && /on behalf of \p{Lu}/u.test(text));

/** Whether this is the name of an agency or a board, by its own words or by how the post uses it. */
export function isGoBetween(name: string, text: string): boolean {
  if (AGENCY_NAME.test(name) || (AGENCY_WORD.test(name) && AGENCY_MENTION.test(text))) return true;
  return text
    .split(name)
    .some(
      (after, index, parts) =>
        index > 0 &&
        (BOARD_AFTER.test(after.slice(0, CONTEXT)) ||
          (BOARD_BEFORE.test(parts[index - 1]?.slice(-CONTEXT) ?? "") && /^(?:[.\n]|$)/.test(after))),
    );
}
