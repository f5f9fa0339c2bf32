import { readdirSync, readFileSync } from "node:fs";
import { dumpTables } from "@sincerely/db/testing";
import { sql } from "drizzle-orm";
import { afterAll, describe, expect, it } from "vitest";
import { startTestServer } from "@/lib/testing";
import { allRoutes } from "@/lib/testing/all-routes";
import { busyUser } from "@/lib/testing/busy-user";
import { say } from "@/lib/testing/first-letter";

const server = await startTestServer(allRoutes);
afterAll(server.close);

const EXPORTED = [
  "applications",
  "cuts",
  "draft_versions",
  "drafts",
  "messages",
  "notes",
  "preferences",
  "resumes",
  "saved_answers",
  "style_fingerprints",
  "wordings",
];
const LEFT_OUT = {
  users: "The account is made anew on the other install",
  accounts: "The password's hash",
  sessions: "Logins",
  verifications: "Logins",
  owner: "The install's",
  model_settings: "The install's, with its key",
  secret_check: "The install's",
  request_counts: "Lasts a minute",
  replies_in_progress: "Lasts for one reply",
  proposals: "Changes that are only on offer, and can be asked for again",
  sentence_vectors: "Computed from the drafts",
  verdicts: "Read again from the drafts and the posts",
  style_approvals: "Salted digests, made anew on import",
  style_lessons: "Only for Undo. What they taught is in the fingerprint",
};

const json = async (response) => (await response).json();
const download = (user) => json(user.get("/api/user/data"));
const upload = (user, file) => user.post("/api/user/data", file);
const rowsOf = async (userId) =>
  Object.fromEntries(
    Object.entries(await dumpTables(server.db)).map(([name, rows]) => [
      name,
      rows.filter((row) => row.userId === userId),
    ]),
  );

/** Ids become their order of appearance, so that two files are equal only if their links are. */
function comparable({ exportedAt: _exportedAt, ...file }) {
  const { resumes, applications, notes, wordings = [], savedAnswers = [] } = file;
  const documents = [...resumes, ...applications.flatMap((each) => [each, ...each.drafts]), ...notes];
  const ids = [...documents, ...wordings, ...savedAnswers].flatMap(({ id }) => id ?? []);
  return JSON.parse(JSON.stringify(file), (_key, value) => {
    const index = typeof value === "string" ? ids.indexOf(value.replace(/^note-/, "")) : -1;
    return index < 0 ? value : index;
  });
}

const source = await busyUser(server);
const file = await download(source.user);

describe("a download", () => {
  it("has every table, or a reason to leave it out", async () => {
    const tables = await rowsOf(source.user.id);
    expect(Object.keys(tables).sort()).toEqual([...EXPORTED, ...Object.keys(LEFT_OUT)].sort());

    const user = await server.signUp();
    await upload(user, file);
    const imported = await rowsOf(user.id);
    for (const name of EXPORTED) {
      expect(tables[name].length, name).toBeGreaterThan(0);
      expect(imported[name], name).toHaveLength(tables[name].length);
    }
  });

  it("holds no login, hash or salted digest", async () => {
    const { accounts, sessions, style_approvals } = await rowsOf(source.user.id);
    const secrets = [accounts[0].password, sessions[0].token, style_approvals[0].digest, source.user.id];
    for (const secret of secrets) expect(JSON.stringify(file)).not.toContain(secret);
  });
});

describe("an import", () => {
  it("gives back the same data under new ids, and leaves its source alone", async () => {
    const before = await rowsOf(source.user.id);
    const user = await server.signUp();
    expect(await json(upload(user, file))).toMatchObject({ applications: { added: 1 }, style: "added" });

    const copy = await download(user);
    expect(comparable(copy)).toEqual(comparable(file));
    for (const id of [source.application.id, source.draft.id]) expect(JSON.stringify(copy)).not.toContain(id);
    expect(await rowsOf(source.user.id)).toEqual(before);
  });

  it("keeps a story pinned, also to a note that was here already", async () => {
    const user = await server.signUp();
    await upload(user, { ...file, applications: [] });
    await upload(user, file);
    const { notes, applications } = await download(user);
    const story = notes.find(({ about }) => about);
    expect(notes).toHaveLength(file.notes.length);
    expect(applications[0].answers.plan.pinned).toContainEqual({ fact: `note-${story.id}` });
  });

  it("can be worked on, and does not learn twice from one letter", async () => {
    const user = await server.signUp();
    await upload(user, file);
    const [{ id, drafts }] = (await download(user)).applications;
    expect(await json(user.post(`/api/drafts/${drafts[0].id}/approve`))).toMatchObject({ ok: true, counted: false });
    expect((await say(user, "Write a cover letter", id)).body).toContain(drafts[0].id);
  });

  it("adds nothing the second time, even at once, nor to the account that it came from", async () => {
    const user = await server.signUp();
    const reports = await Promise.all([json(upload(user, file)), json(upload(user, file))]);
    expect(reports.map(({ applications }) => applications.added).sort()).toEqual([0, 1]);
    expect(comparable(await download(user))).toEqual(comparable(file));

    expect(await json(upload(source.user, file))).toMatchObject({ preferences: "same", style: "same" });
    expect(comparable(await download(source.user))).toEqual(comparable(file));
  });

  it("keeps what was changed here since, and says so", async () => {
    const user = await server.signUp();
    await upload(user, file);
    const { resumes, applications } = await download(user);
    await user.patch(`/api/resumes/${resumes[0].id}`, { label: "Renamed" });
    await user.patch(`/api/applications/${applications[0].id}`, { company: "Renamed" });
    await user.patch("/api/user/preferences", { dialect: "au" });
    await user.patch("/api/user/writing-style", { nudge: "more-formal" });
    const changed = comparable(await download(user));

    expect(await json(upload(user, file))).toEqual({
      applications: { added: 0, kept: 1 },
      resumes: { added: 0, kept: 1 },
      notes: { added: 0, kept: file.notes.length },
      wordings: { added: 0, kept: file.wordings.length },
      savedAnswers: { added: 0, kept: 1 },
      cuts: { added: 0, kept: file.cuts.length },
      preferences: "kept",
      style: "kept",
    });
    expect(comparable(await download(user))).toEqual(changed);
  });

  it("takes 1,000 applications", { timeout: 600_000 }, async () => {
    const applications = Array.from({ length: 1_000 }, (_, index) => {
      const [{ chat, drafts, ...application }] = file.applications;
      const apart = (row) => ({ ...row, id: `${index}-${row.id}` });
      const postDigest = String(index).padStart(64, "0");
      return { ...apart(application), postDigest, drafts: drafts.map(apart), chat: chat.map(apart) };
    });
    const user = await server.signUp();
    expect(await json(upload(user, { ...file, applications }))).toMatchObject({ applications: { added: 1_000 } });
    expect((await download(user)).applications).toHaveLength(1_000);
    await user.delete("/api/user/account", { password: user.password });
  });

  it("keeps nothing when the database fails half-way", async () => {
    const user = await server.signUp();
    const before = await rowsOf(user.id);
    await server.db.execute(sql`alter table preferences add constraint refuse check (false) not valid`);
    const response = await upload(user, file);
    await server.db.execute(sql`alter table preferences drop constraint refuse`);
    expect(response.status).toBe(500);
    expect(await rowsOf(user.id)).toEqual(before);
  });
});

describe("a file that cannot be imported", async () => {
  const user = await server.signUp();
  const changed = (change) => {
    const copy = structuredClone(file);
    change(copy, copy.applications[0]);
    return copy;
  };
  const toolPart = ({ chat }) => chat.flatMap(({ parts }) => parts).find((part) => part.output?.draftId);
  const manyResumes = Array.from({ length: 21 }, (_, index) => ({ ...file.resumes[0], id: String(index) }));
  const manyWordings = Array.from({ length: 501 }, (_, index) => ({ ...file.wordings[0], id: String(index) }));

  it.each([
    ["cut short", JSON.stringify(file).slice(0, -9), /cut short/],
    ["empty", "", /cut short/],
    ["of another kind", { basics: {} }, /not a Sincerely data file/],
    ["newer", { format: file.format, version: file.version + 1 }, /newer Sincerely.*Update/],
    ["naming a user", changed((_, first) => Object.assign(first, { userId: source.user.id })), /userId/],
    ["naming a resume outside it", changed((all) => all.resumes.pop()), /not in the file/],
    ["with an id twice", changed((all) => all.resumes.push(all.resumes[0])), /used twice/],
    [
      "with words for a value",
      changed((all) => Object.assign(all.fingerprint.habits.values, { greeting: "Yo" })),
      /greeting/,
    ],
    [
      "with words for a key",
      changed((all) => Object.assign(all.fingerprint.mergeState.votes.jargonLevel, { mine: 1 })),
      /votes/,
    ],
    ["with a NUL", changed((_, first) => first.job.about.push("\0")), /job\.about.*cannot be stored/],
    ["with the year 0", changed((_, first) => Object.assign(first, { sentOn: "0000-01-01" })), /sentOn/],
    ["with origins astray", changed((_, first) => first.drafts[0].versions[0].origins.pop()), /origins/],
    ["without a current version", changed((_, first) => first.drafts[0].versions.pop()), /current version/],
    [
      "with a broken reply",
      changed((_, first) => Object.assign(toolPart(first).output, { draftId: {} })),
      /chat\.\d+\.parts/,
    ],
    ["with too many resumes", changed((all) => all.resumes.push(...manyResumes)), /can keep 20 resumes/],
    ["with too many wordings", { ...file, wordings: manyWordings }, /can keep 500 wordings/],
    ["with a long wording", changed((all) => Object.assign(all.wordings[0], { text: "a".repeat(2_001) })), /wordings/],
    ["with words for a cut", changed((all) => Object.assign(all.cuts[0], { target: "I am keen." })), /cuts/],
    ["of countless values", `[${"0,".repeat(7e6)}0]`, /too many values/],
  ])("is refused whole: %s", async (_what, body, message) => {
    const before = await rowsOf(user.id);
    const { error } = await json(upload(user, body));
    expect(error.message).toMatch(message);
    expect(error.message).toContain("Nothing was imported");
    expect(await rowsOf(user.id)).toEqual(before);
  });
});

// A released file is never edited or removed. A new format adds its own.
const released = new URL("released/", import.meta.url);

it("has a released file of today's format", () => {
  expect(readdirSync(released)).toContain(`format-${file.version}.json`);
});

it.each(readdirSync(released))("still imports %s", async (name) => {
  const old = JSON.parse(readFileSync(new URL(name, released), "utf8"));
  const user = await server.signUp();
  expect((await upload(user, old)).status).toBe(200);
  const { version: _version, ...data } = comparable(old);
  const now = await download(user);
  expect(comparable(now)).toMatchObject(data);
  expect((await user.get(`/api/applications/${now.applications[0].id}`)).status).toBe(200);
});
