// Two instances on one PostgreSQL, all on this machine. Needs a build, PostgreSQL's programs, and an idle machine.

import { startPostgres } from "@sincerely/db/testing";
import autocannon from "autocannon";
import { serveAlone } from "../e2e/model-server";
import { quantile } from "./quantile";
import { type Case, NO_LIMITS, readCases, Seeker } from "./serving/seeker";

const [USERS, LOAD_SECONDS, EDITS] = [100, 60, 3];
const [ROUNDS, ROUND_SECONDS, CONNECTIONS] = [3, 5, 20];
const MIN_SHARE = 0.4;

async function throughput(url: string, { resume, post }: Case) {
  const seeker = await new Seeker([url]).signUp(resume);
  await seeker.apply(post, EDITS);
  const perSecond = async (path: string) => {
    const options = { url: url + path, headers: { cookie: seeker.cookie }, connections: CONNECTIONS };
    const { requests, non2xx, errors, duration } = await autocannon({ ...options, duration: ROUND_SECONDS });
    if (non2xx + errors > 0) throw new Error(`${non2xx + errors} requests for ${path} failed.`);
    return requests.total / duration;
  };
  const [empty, style]: [number[], number[]] = [[], []];
  // In turns, so that both meet the same conditions. The first round warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    empty.push(await perSecond("/api/health/live"));
    style.push(await perSecond("/api/user/writing-style"));
  }
  const [emptyRate, styleRate] = [quantile(empty.slice(1), 0.5), quantile(style.slice(1), 0.5)];
  return {
    measure: "Signed-in GET of the writing style, against an empty route",
    value: `${Math.round((100 * styleRate) / emptyRate)}% (${Math.round(styleRate)} and ${Math.round(emptyRate)} a second)`,
    target: `at least ${100 * MIN_SHARE}%`,
    met: styleRate >= MIN_SHARE * emptyRate,
  };
}

async function crowd(urls: string[], cases: Case[]) {
  const users: { seeker: Seeker; post: string }[] = [];
  for (let count = 0; count < USERS; count++) {
    const { resume = "", post = "" } = cases[count % cases.length] ?? {};
    users.push({ seeker: await new Seeker(urls).signUp(resume), post });
  }
  const deadline = performance.now() + 1000 * LOAD_SECONDS;
  const outcomes = await Promise.allSettled(
    users.map(async ({ seeker, post }) => {
      while (performance.now() < deadline) await seeker.apply(post, EDITS);
    }),
  );
  const answers = users.flatMap(({ seeker }) => seeker.answers);
  const failed = outcomes.filter(({ status }) => status === "rejected").length;
  const serverErrors = answers.filter(({ status }) => status >= 500).length;

  let [letters, lost] = [0, 0];
  for (const { seeker } of users) {
    for (const [applicationId, text] of seeker.saved) {
      const letter = await seeker.letterOf(applicationId);
      letters++;
      if (letter.text !== text || !letter.approvedAt) lost++;
    }
  }
  const times = answers.map(({ ms }) => ms);
  const [median, slow] = [0.5, 0.95].map((share) => Math.round(quantile(times, share)));
  return {
    measure: `${USERS} users with no pauses for ${LOAD_SECONDS} s: ${letters} letters, median ${median} ms, p95 ${slow} ms`,
    value: `${serverErrors} 5xx, ${failed} users stopped, ${lost} lost`,
    target: "none",
    met: letters > 0 && serverErrors + failed + lost === 0,
  };
}

export async function run(sharedDir: string) {
  const cases = readCases(sharedDir);
  const postgres = await startPostgres();
  const settings = { ...NO_LIMITS, DATABASE_URL: postgres.url, SINCERELY_SECRET: crypto.randomUUID() };
  const instances = await Promise.all([serveAlone(settings), serveAlone(settings)]);
  const urls = instances.map(({ url }) => url);
  try {
    return [await throughput(instances[0].url, cases[0] ?? { resume: "", post: "" }), await crowd(urls, cases)];
  } finally {
    await Promise.all(instances.map(({ stop }) => stop()));
    await postgres.stop();
  }
}
