import { openDatabase } from "@sincerely/db/open";
import { dumpTables, startPostgres, writeLaterMigrations } from "@sincerely/db/testing";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { createSandbox } from "../../apps/cli/src/testing/launch";
import { browser, OWNER } from "../faults/browser";

const SIGN_IN_LIMIT = 4;

const postgres = await startPostgres();
const sandbox = createSandbox();
afterAll(() => sandbox.end().finally(postgres.stop));

const settings = {
  DATABASE_URL: postgres.url,
  SINCERELY_SECRET: crypto.randomUUID(),
  SINCERELY_RATE_LIMITS: `sign-in=${SIGN_IN_LIMIT}`,
};

async function connect(databaseUrl, options) {
  const { db, close } = await openDatabase({ databaseUrl, dataDir: "" }, options);
  onTestFinished(close);
  return db;
}
const tables = async () => dumpTables(await connect(postgres.url));

describe("two instances on one database", () => {
  let servers = [];
  let owner = null;
  const onBoth = (times, request) =>
    Promise.all(Array.from({ length: times }, (_, index) => request(servers[index % 2], index)));

  it("start at the same moment on an empty database", async () => {
    servers = await Promise.all([sandbox.serve(settings), sandbox.serve(settings)]);
    for (const server of servers) expect((await browser(server).open("/sign-in")).status).toBe(200);
  });

  it("let one of several racing sign-ups become the owner", async () => {
    const attempts = await onBoth(8, async (server, index) => {
      const user = browser(server);
      return { user, ...(await user.signUp({ ...OWNER, email: `racer-${index}@example.com` })) };
    });
    expect(attempts.map(({ status }) => status).sort()).toEqual([200, ...Array(7).fill(403)]);
    const winner = attempts.find(({ status }) => status === 200);
    const { id } = winner.body.user;
    expect(await tables()).toMatchObject({ users: [{ id }], owner: [{ userId: id }], accounts: [{ userId: id }] });
    owner = winner.user;
  });

  it("both take a login that one gave out", async () => {
    for (const server of servers) expect((await owner.on(server).send("GET", "/api/profile")).status).toBe(200);
  });

  it("add up their counts for a rate limit", async () => {
    const answers = await onBoth(2 * SIGN_IN_LIMIT, (server) => browser(server).signIn());
    expect(answers.map(({ status }) => status).sort()).toEqual(
      [401, 429].flatMap((status) => Array(SIGN_IN_LIMIT).fill(status)),
    );
  });

  it("let one of several racing saves through, and count racing approvals once", async () => {
    const letter = await owner.writeLetter();
    const saves = await onBoth(6, (server, index) =>
      owner.on(server).save(letter, `${letter.text}\n\nI can start in ${index + 2} weeks.`),
    );
    expect(saves.map(({ status }) => status).sort()).toEqual([200, ...Array(5).fill(409)]);

    const approvals = await onBoth(8, (server) => owner.on(server).ok("POST", `/api/drafts/${letter.id}/approve`, {}));
    expect(approvals.filter(({ counted }) => counted)).toHaveLength(1);
    expect((await tables()).style_fingerprints).toMatchObject([{ sampleCount: 1 }]);
  });

  it("keep out one with another secret, until the secret is changed on purpose", async () => {
    const other = { ...settings, SINCERELY_SECRET: crypto.randomUUID() };
    await expect(sandbox.serve(other)).rejects.toThrow(/^Exit code 2: .*different secret.*SINCERELY_SECRET/);
    expect(JSON.stringify(await tables())).not.toContain(settings.SINCERELY_SECRET);

    await Promise.all(servers.map((server) => server.stop()));
    await (await connect(postgres.url)).execute("delete from secret_check");
    const user = owner.on(await sandbox.serve(other));
    expect((await user.send("GET", "/api/profile")).status).toBe(401);
    await user.signIn({ ...OWNER, email: (await tables()).users[0].email });
    expect((await user.send("GET", "/api/profile")).status).toBe(200);
  });
});

it("applies a migration once when many start together, and then refuses the older version", async () => {
  const url = await postgres.createDatabase();
  const later = ["create table later (); select pg_sleep(0.5)"];
  const steps = [];
  const upgrade = {
    migrationsFolder: writeLaterMigrations(sandbox.folder(), later),
    onStep: (step) => steps.push(step),
  };
  await connect(url);
  const [db] = await Promise.all(Array.from({ length: 5 }, () => connect(url, upgrade)));
  expect(steps).toEqual(["migrating"]);

  await expect(sandbox.serve({ ...settings, DATABASE_URL: url })).rejects.toThrow(/^Exit code 2: .*newer version/);
  expect(Object.values(await dumpTables(db)).flat()).toEqual([]);
});
