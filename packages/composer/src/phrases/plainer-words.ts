/**
 * Words that people ask to be rid of, each with what can stand wherever it does and claims no more. Only used on request.
 * A phrase stands before its own first word.
 */
export const PLAINER_WORDS: readonly (readonly [string, ...string[]])[] = `
  am passionate about: care about, am serious about
  passionate about: serious about, keen on
  passion for: interest in, liking for
  passionate: committed, dedicated
  passion: enthusiasm, interest
  excited about: interested in, keen on
  excited by: interested in, drawn to
  excited: glad, pleased
  exciting: interesting, appealing
  thrilled: glad, pleased
  delighted: glad, pleased
  eager: keen, ready
  keen to: ready to, eager to
  keen on: interested in
  enthusiastic about: keen on, interested in
  enthusiastic: keen, willing
  love to: like to
  love: enjoy, like
  thrive on: enjoy
  thrive: do well, work well
  thrives: does well
  relish: enjoy, welcome
  strive: try, aim
  endeavour: try
  endeavor: try
  proud of: pleased with
  proud: pleased, glad
  confident: sure, certain
  believe: think
  dedicated: committed
  committed: dedicated
  motivated: keen
  hard-working: diligent
  hardworking: diligent
  detail-oriented: careful, thorough
  results-driven: practical
  meticulous: careful, thorough
  meticulously: carefully
  proactive: active
  dynamic: lively, energetic
  vibrant: lively
  fast-paced: busy
  innovative: new, inventive
  cutting-edge: modern
  state-of-the-art: modern
  robust: solid, reliable
  seamless: smooth
  seamlessly: smoothly
  holistic: rounded, complete
  impactful: effective
  extensive: wide, broad
  seasoned: experienced
  adept at: good at
  proficient in: skilled in
  amazing: very good
  fantastic: very good
  excellent: very good
  team player: good colleague
  track record: record
  skill set: skills
  skillset: skills
  synergy: teamwork, cooperation
  synergies: shared gains
  stakeholders: colleagues and partners
  opportunity: chance
  opportunities: chances
  journey: path
  myriad: many
  numerous: many
  whilst: while
  amongst: among
  furthermore: also
  moreover: also
  additionally: also
  regarding: about
  utilize: use
  utilise: use
  utilized: used
  utilised: used
  utilizing: using
  utilising: using
  leverage: use
  leveraged: used
  leveraging: using
  spearheaded: led
  orchestrated: organised, ran
  championed: supported, promoted
  facilitate: support
  facilitated: ran, supported
  liaise: work
  liaised: worked
  liaising: working
  collaborate: work
  collaborated: worked
  streamline: simplify
  streamlined: simplified
  optimized: improved
  optimised: improved
  implemented: introduced
  ensure: make sure
  ensured: made sure
  ensuring: making sure
  foster: encourage
  fostered: encouraged
  empower: enable, help
  honed: developed
  showcase: show
  demonstrate: show
  commence: start
  commenced: started
  possess: have
  assist: help
  assisted: helped
  boosted: raised
  slashed: cut
  reach out: get in touch`
  .trim()
  .split("\n")
  .map((line) => line.trim().split(/[:,] /) as [string, ...string[]]);
