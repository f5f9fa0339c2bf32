import { wordSet } from "@sincerely/english";

/** What a letter counts when it speaks of itself: "two things stand out", "four weeks' notice". */
export const DISCOURSE_NOUNS = wordSet(`
  thing things example examples reason reasons highlight highlights result results point points achievements ways parts
  pieces strengths qualities areas lessons notice requirements references roles jobs positions
`);

/** Words that close the name of an organisation. */
export const ORGANISATION_WORDS = wordSet(`
  academy agency associates association bank centre center clinic co college company corp corporation council foundation fund
  gmbh group holdings hospital hospitals hotel hotels inc industries institute labs limited llc llp logistics ltd partners
  plc restaurant school services software solutions stores studio studios systems technologies trust university
`);

/** How people describe their character and what they gained from work. No resume could confirm or deny these. */
export const VIRTUES = wordSet(`
  accountability accuracy adapt adaptability analytical appreciation attention attitude calm care character clarity
  collaboration collaborative communicate communication confidence consistency continuous craft creative creativity
  curiosity dedication dependable diligence discipline diverse dynamic efficiency empathy energy enthusiasm ethic
  excellence flexibility honed honesty insight instinct integrity interpersonal judgement judgment leadership listen
  mindset multitask organised oriented ownership paced patience perspective pressure priorities problem quality
  relationships reliability reliable resilience respect rigour sense solving strategic teamwork thorough thrive trust
`);
