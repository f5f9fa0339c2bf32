import { phraseCounter } from "@sincerely/english";

/** "May" counts only after a subject or before a verb, so the month does not. "Could you" is a request. */
export const countHedges = phraseCounter(`
  maybe, perhaps, possibly, probably, potentially, presumably, apparently, arguably, hopefully, somewhat, fairly,
  relatively, likely, might, (?:i|we|you|it|this|that|they|which) may, may (?:be|have|not|well|help|need),
  could (?:be|help|bring|add|contribute|offer), seem(?:s|ed)?, appears? to, tends? to, kinda, sorta, a bit, a little,
  (?<!(?:this|that|the|what|a|any|some|same) )(?:kind|sort) of, more or less, to some (?:extent|degree), if possible,
  (?:i|we)(?:'d| would)? (?:think|believe|guess|suppose|suspect|feel|imagine|reckon|wonder), i(?:'d| would) say,
  i hope (?!you|your|all|this (?:finds|e-?mail|message|note)), i(?:'m| am| was) (?:wondering|hoping), like to think,
  not (?:entirely |quite |totally |really )?(?:sure|certain), in my (?:opinion|view), as far as i (?:know|can tell)`);
