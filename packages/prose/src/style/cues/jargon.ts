import { phraseCounter, wordSet } from "@sincerely/english";

/** Terms of business and of the larger trades. Acronyms and product names are known by their shape instead. */
export const countTerms = phraseCounter(`
  leverag(?:e|ed|es|ing), synerg(?:y|ies), stakeholders?, deliverables?, cross-functional, roadmaps?, paradigms?,
  scalab(?:le|ility), actionable, go-to-market, end-to-end, value proposition, operationali[sz]ed?, onboarding,
  optimi[sz](?:e|ed|ing|ation), methodolog(?:y|ies), workflows?, workstreams?, ecosystems?, frameworks?, governance,
  benchmark(?:s|ing)?, bandwidth, procurement, compliance, agile, scrum, sprints?, backlog,
  latency, throughput, microservices?, pipelines?, back-?end, front-?end, infrastructure, architect(?:ed|ure),
  deploy(?:ed|ments?), refactor(?:ed|ing)?, schemas?, shard(?:s|ed|ing), idempotent, observability, orchestration,
  containeri[sz]ed, kubernetes, endpoints?, cach(?:e|ing), algorithms?, asynchronous, middleware, runtime, failover,
  regressions?, cohorts?, attribution, segmentation, churn, funnels?, conversion rates?, analytics, datasets?,
  accruals?, amorti[sz]ation, reconciliations?, liquidity, variance, ledgers?, underwriting, hedging, derivatives,
  triage, acuity, titrat(?:e|ed|ion), (?:peri|post|pre)-?operative, comorbidit(?:y|ies), cannulation, telemetry,
  indemnit(?:y|ies), litigation, jurisdiction, due diligence, pedagog(?:y|ical), formative assessment,
  planograms?, shrinkage, merchandising, tolerances, calibration`);

/** Capitals that any reader knows. */
export const EVERYDAY_ACRONYMS = wordSet(`
  OK AM PM US USA UK EU UN TV CV PS ID PC HR CEO PDF FYI ASAP BTW LOL OMG TBH IMO NYC LA DC DIY FAQ RSVP BBQ
  EST PST CST GMT UTC II III IV SO NOT VERY ALL THE AND YOU`);
