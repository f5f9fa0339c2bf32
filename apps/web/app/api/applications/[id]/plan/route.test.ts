import { wholeTextFrom } from "@sincerely/prose";
import { afterAll, describe, expect, it } from "vitest";
import { startTestServer } from "@/lib/testing";
import { allRoutes } from "@/lib/testing/all-routes";
import { say, userWithLetter } from "@/lib/testing/first-letter";

const server = await startTestServer(allRoutes);
afterAll(server.close);

const MOTIVE = "I have watched small carriers struggle, and I want to help you fix that.";
const GAP = "I took a year out to care for my father.";
const MINE = "Do call me after lunch.";

async function applicant() {
  const { user, application, draft } = await userWithLetter(server);
  const path = `/api/applications/${application.id}`;
  const view = async () => (await user.get(path)).json();
  const letter = async () => (await view()).drafts[0];
  const post = (edit) => user.post(`${path}/plan`, edit);
  return {
    user,
    application,
    draft,
    view,
    letter,
    post,
    told: application.plan.themes.flatMap(({ facts }) => facts).find(({ text }) => text.includes("$1.2M")),
    edit: async (edit) => (await post(edit)).json(),
    async type(change) {
      const { text: old, revision, subject } = await letter();
      const text = change(old);
      const origins = wholeTextFrom("writer", text);
      await user.put(`/api/drafts/${draft.id}`, { baseRevision: revision, cause: "edited", text, subject, origins });
    },
    async decide(verdict) {
      const ids = (await letter()).proposal.patches.map(({ id }) => id);
      await user.post(`/api/drafts/${draft.id}/patches`, { [verdict]: ids });
      return letter();
    },
  };
}
const withMine = (text) => text.replace("\n\n", `\n\n${MINE} `);

describe("a requirement", () => {
  const matchOf = ({ requirements }, ask) => requirements.find(({ requirement }) => requirement === ask);

  it("follows the user's ruling until that is taken back", async () => {
    const { edit, post, application } = await applicant();
    const missing = application.requirements.find(({ level }) => level === "missing");
    const ask = missing.requirement;
    const { id, key } = application.facts.find(({ kind }) => kind === "achievement");
    const rule = async (shows) => matchOf((await edit({ type: "rule", ask, fact: key, shows })).application, ask);

    expect(await rule(true)).toMatchObject({ level: "shown", factIds: [id] });
    expect(await rule(null)).toEqual(missing);
    expect((await post({ type: "rule", ask, fact: "line-gone", shows: true })).status).toBe(400);
  });

  it("is shown by a fact that the user gave for it, in whatever words", async () => {
    const { edit, application } = await applicant();
    const ask = application.requirements.find(({ level }) => level === "missing").requirement;
    const after = (await edit({ type: "have", ask, text: "I did that every week at my first job." })).application;
    expect(matchOf(after, ask).level).toBe("shown");
  });
});

describe("a choice", () => {
  it("rewrites a letter that was not edited, and taking it back gives the first text", async () => {
    const { edit, told, draft } = await applicant();
    const { letter, draftId, application } = await edit({ type: "leave-out", fact: told.key });
    expect([letter, draftId]).toEqual(["rewritten", draft.id]);
    expect(application.drafts[0]).toMatchObject({ version: 2, text: expect.not.stringContaining("$1.2M") });
    expect((await edit({ type: "restore", fact: told.key })).application.drafts[0].text).toBe(draft.text);
    expect((await edit({ type: "restore", fact: told.key })).letter).toBe("unchanged");
  });

  it("is offered to an edited letter, whose edit stays", async () => {
    const { edit, told, type, decide } = await applicant();
    await type(withMine);
    const { letter, application } = await edit({ type: "leave-out", fact: told.key });
    expect([letter, application.drafts[0].text]).toEqual(["proposed", expect.stringContaining("$1.2M")]);
    const { text } = await decide("accept");
    expect(text).toContain(MINE);
    expect(text).not.toContain("$1.2M");
  });

  it("is offered to an approved letter", async () => {
    const { edit, told, user, draft } = await applicant();
    await user.post(`/api/drafts/${draft.id}/approve`, {});
    expect((await edit({ type: "leave-out", fact: told.key })).letter).toBe("proposed");
  });

  it("finds a fact by the checks' sources in a letter of other words", async () => {
    const { edit, told, type, decide } = await applicant();
    const written = (body) => `Hello,\n\n${body}Numbers are my trade.\n\nMarisol`;
    await type(() => written("I found $1.2M in duplicate carrier invoices. "));
    await edit({ type: "leave-out", fact: told.key });
    expect((await decide("accept")).text).toBe(written(""));
  });

  it("survives another that is made at the same moment", async () => {
    const { edit, application, view } = await applicant();
    const keys = application.plan.themes.flatMap(({ facts }) => facts.map(({ key }) => key)).slice(0, 2);
    await Promise.all([
      ...keys.map((fact) => edit({ type: "leave-out", fact })),
      edit({ type: "motive", text: MOTIVE }),
      edit({ type: "gap", text: GAP }),
    ]);
    const { answers, drafts } = await view();
    expect(answers).toMatchObject({ why: MOTIVE, gap: GAP, plan: { leftOut: expect.arrayContaining(keys) } });
    const offered = drafts[0].proposal.patches.map(({ replacement }) => replacement).join();
    for (const words of [MOTIVE, GAP]) expect(offered).toContain(words);
  });
});

describe("the user's own words", () => {
  it("stay on offer through a second answer, a rewrite, a revision and typing", async () => {
    const { edit, told, type, decide, letter, user, application } = await applicant();
    expect((await edit({ type: "motive", text: MOTIVE })).letter).toBe("proposed");
    await edit({ type: "gap", text: GAP });
    expect((await edit({ type: "leave-out", fact: told.key })).letter).toBe("rewritten");
    await say(user, "Make it shorter", application.id);
    expect((await letter()).text).not.toMatch(/small carriers|my father/);
    await type((text) => withMine(text.replaceAll(/\.(?=\n)/g, " indeed.")));

    const { text } = await decide("accept");
    for (const words of [MOTIVE, GAP, MINE]) expect(text.split(words)).toHaveLength(2);
  });

  it("stay out once rejected, until they are given again", async () => {
    const { edit, told, decide } = await applicant();
    await edit({ type: "motive", text: MOTIVE });
    await decide("reject");
    await edit({ type: "leave-out", fact: told.key });
    await edit({ type: "gap", text: GAP });
    expect((await decide("accept")).text).not.toContain("small carriers");
    await edit({ type: "motive", text: MOTIVE });
    expect((await decide("accept")).text).toContain(MOTIVE);
  });

  it("replace their earlier ones, also after a rejection, and go when cleared", async () => {
    const { edit, decide } = await applicant();
    for (const [text, verdict] of [
      [MOTIVE, "accept"],
      ["Your depot is near my home.", "reject"],
      ["Your maps are the best that I have used.", "accept"],
    ]) {
      await edit({ type: "motive", text });
      await decide(verdict);
    }
    const { application } = await edit({ type: "motive", text: "" });
    expect(application.drafts[0].text).toContain("Your maps");
    expect((await decide("accept")).text).not.toMatch(/small carriers|Your depot|Your maps/);
  });

  it("are pinned to what the post asks for", async () => {
    const { edit, decide, application } = await applicant();
    const [ask, text] = [application.job.requirements.at(-1), "I ran our nightly jobs on Kubernetes for two years."];
    const { answers } = (await edit({ type: "have", ask, text })).application;
    expect(answers.plan.pinned).toEqual([{ fact: expect.stringMatching(/^note-/), ask }]);
    expect((await decide("accept")).text).toContain(text);
  });

  it("are kept under Profile as a story, where they can be edited and deleted", async () => {
    const { edit, told, user, view } = await applicant();
    await edit({ type: "story", fact: told.key, text: "It took me three weeks." });
    const { notes } = await (await user.get("/api/profile")).json();
    expect(notes.map(({ about }) => about)).toEqual([null, told.text]);

    const path = `/api/notes/${notes[1].id}`;
    const text = "It took me a month. ".repeat(99).trim();
    expect(await (await user.patch(path, { text })).json()).toEqual({ ...notes[1], text });
    await user.delete(path);
    expect((await view()).plan.story).toBeNull();
  });
});

describe("an edit that cannot be made", async () => {
  const { post, view, user } = await applicant();

  it.each([
    [{ type: "pin", fact: "line-0" }, "unknown-fact"],
    [{ type: "story", fact: "note-0", text: "It went well." }, "unknown-fact"],
    [{ type: "motive", text: "a".repeat(2_001) }, "bad-request"],
    [{ type: "order", themes: Array(201).fill("a") }, "bad-request"],
    [{ type: "have", ask: "SQL", text: " " }, "bad-request"],
    [{ type: "burn" }, "bad-request"],
  ])("is refused, and stores nothing: %#", async (edit, code) => {
    const response = await post(edit);
    expect([response.status, (await response.json()).error.code]).toEqual([400, code]);
    expect((await view()).answers).toEqual({});
    expect((await (await user.get("/api/profile")).json()).notes).toHaveLength(1);
  });
});
