const byBareForm = (list: string) =>
  list.split(" ").map((word): [string, string] => [word.toLowerCase().replace("'", ""), word]);

/** What is typed in a hurry for one word only. Forms that are words too ("its", "id", "well") are not here. */
export const CHAT_SPELLINGS: ReadonlyMap<string, string> = new Map([
  ...byBareForm(
    "I I'm I've you're you've you'll you'd he's she's it'll we've they're they've they'll they'd that's there's " +
      "here's what's who's who've don't doesn't didn't isn't aren't wasn't weren't hasn't haven't hadn't can't won't " +
      "couldn't wouldn't shouldn't mustn't could've would've should've",
  ),
  ...byBareForm(
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday Mondays Tuesdays Wednesdays Thursdays Fridays Saturdays " +
      "Sundays January February April June July August September October November December English French",
  ),
  ...Object.entries({
    "i'm": "I'm",
    "i've": "I've",
    "i'd": "I'd",
    "i'll": "I'll",
    cos: "because",
    coz: "because",
    cuz: "because",
    hrs: "hours",
    mins: "minutes",
    nite: "night",
    ppl: "people",
    tbh: "to be honest",
    tho: "though",
    thru: "through",
    wks: "weeks",
    yrs: "years",
  }),
]);
