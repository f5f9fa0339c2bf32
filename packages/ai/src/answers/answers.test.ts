import { listSavedAnswers, updateSavedAnswer } from "@sincerely/db";
import { createTestDatabase } from "@sincerely/db/testing";
import { scriptedModel } from "@sincerely/models/testing";
import { addNote, exportData, importData, removeApplication } from "@sincerely/workspace";
import { afterAll, describe, expect, it } from "vitest";
import { buildCheckContext } from "../brief/brief";
import { editDraft } from "../drafts/edit-draft";
import { loadRequest } from "../drafts/load-request";
import { forgetApproval, rememberApproval } from "../keeping";
import { caseFile } from "../testing/cases";
import { chatUser } from "../testing/chat-user";
import { typedOver } from "../testing/store-draft";
import { approveDraft, undoApproval } from "../writing-style";
import { editAnswer, removeAnswer, viewAnswers, viewSaving } from ".";
import { fitAnswer } from "./fit";

const { db, close } = await createTestDatabase();
afterAll(close);

const NOTICE = "What is your notice period?";
const NOTICE_AGAIN = "How much notice do you need to give?";
const MISTAKE = "Tell us about a time you made a mistake.";
const STORY =
  "I once sent 400 customers the wrong invoice. It was a long and uncomfortable afternoon for the whole office. I rang each of them that day, but I could not reach them all. I still think about it often.";

async function applicant() {
  const user = await chatUser(db);
  const { userId } = user;
  const draftFor = async (question) => (await user.application()).drafts.find((draft) => draft.question === question);
  const me = Object.assign(user, {
    draftFor,
    async applyTo(company) {
      user.applicationId = null;
      await user.say(
        caseFile("data-analyst", "job.txt")
          .replaceAll("Nimbrel", company)
          .replace("Our platform", "Our platform, Wayfinder,"),
      );
    },
    ask: (question, more = "") => user.say(`Answer this: "${question}"${more}`),
    async type(question, text) {
      const { id, revision } = await draftFor(question);
      await editDraft(await user.desk(), id, typedOver({ revision }, text));
    },
    async approve(question) {
      const { id } = await draftFor(question);
      await rememberApproval(db, userId, await approveDraft(db, userId, id));
      return viewSaving(db, userId, id);
    },
    async undo(question) {
      const { id: draftId } = await draftFor(question);
      await undoApproval(db, userId, { draftId, taught: false });
      await forgetApproval(db, userId, draftId);
    },
    /** Answers a question in the open application and approves that. */
    async save(question, text) {
      await me.ask(question);
      if (!(await draftFor(question))) await user.say("I will tell you in a moment, honestly.");
      await me.type(question, text);
      return me.approve(question);
    },
    texts: async () => (await viewAnswers(db, userId)).map(({ text }) => text),
  });
  await me.applyTo("Nimbrel");
  return me;
}

/** A user who has approved one answer, and is now applying elsewhere. */
async function returning(question, text) {
  const me = await applicant();
  await me.save(question, text);
  await me.applyTo("Corvane");
  return me;
}

describe("saving", () => {
  it("saves on approval in the chat, outlasts the application, and becomes the next form's draft unflagged", async () => {
    const me = await applicant();
    await me.ask(NOTICE);
    await me.say("I have to give 6 weeks under my contract with Zenith Payroll.");
    expect(await me.texts()).toEqual([]);
    await me.say("Looks good", { draftId: (await me.draftFor(NOTICE)).id });
    await removeApplication(db, me.userId, me.applicationId);

    await me.applyTo("Corvane");
    const { results, choices } = await me.ask(NOTICE_AGAIN);
    expect(results[0].notices).toEqual([`This is the answer that you approved for “${NOTICE}”`]);
    expect(choices).toEqual([]);
    const draft = await me.draftFor(NOTICE_AGAIN);
    expect(draft.text).toBe("I have to give 6 weeks under my contract with Zenith Payroll.");
    expect(draft.check.problems).toEqual([]);
    expect(draft.status.filter(({ state }) => state === "open")).toEqual([]);

    // What a judge of any other draft is shown.
    const letter = await loadRequest(db, me.userId, await me.application(), { kind: "cover-letter" });
    expect(JSON.stringify(buildCheckContext(letter).facts)).not.toContain("Zenith");
  });

  it("replaces an older answer, and gives each back in turn as approvals are undone", async () => {
    const me = await returning(NOTICE, "One month.");
    expect(await me.save(NOTICE_AGAIN, "Two months.")).toEqual({ state: "saved", replaces: true, leftOut: [] });
    await me.type(NOTICE_AGAIN, "Three months.");
    await me.approve(NOTICE_AGAIN);
    expect(await me.texts()).toEqual(["Three months."]);
    await me.undo(NOTICE_AGAIN);
    expect(await me.texts()).toEqual(["Two months."]);
    await me.undo(NOTICE_AGAIN);
    expect(await me.texts()).toEqual(["One month."]);
  });

  it("keeps an edit in Profile through a repeated or undone approval, and deletes what it replaced too", async () => {
    const me = await returning(NOTICE, "One month.");
    await me.save(NOTICE_AGAIN, "Two months.");
    const [{ id }] = await viewAnswers(db, me.userId);
    await expect(editAnswer(db, me.userId, id, "For {boss}.")).rejects.toMatchObject({ code: "unknown-slot" });
    await editAnswer(db, me.userId, id, "Ten days.");
    await me.approve(NOTICE_AGAIN);
    expect(await me.texts()).toEqual(["Ten days."]);
    await me.undo(NOTICE_AGAIN);
    expect(await me.texts()).toEqual(["Ten days."]);
    await removeAnswer(db, me.userId, id);
    expect(await listSavedAnswers(db, me.userId)).toEqual([]);
  });

  it("makes the employer's name a slot, and keeps out what is about them", async () => {
    const me = await applicant();
    const why = await me.save("Why do you want to work at Nimbrel?", "I like moving freight.");
    expect(why).toEqual({ state: "about-employer" });
    const visa = "Yes, I have settled status. I can send the share code whenever it is needed.";
    expect((await me.save("Are you authorised to work in the UK?", visa)).leftOut).toEqual([]);
    const theirs = "Then I could get to work on Wayfinder.";
    const saving = await me.save(NOTICE, `I can join Nimbrel Logistics four weeks after I resign. ${theirs}`);
    expect(saving.leftOut).toEqual([theirs]);
    expect(await me.texts()).toEqual(["I can join {company} four weeks after I resign.", visa]);

    await me.applyTo("Corvane");
    await me.ask(NOTICE);
    expect((await me.draftFor(NOTICE)).text).toMatch(/^I can join Corvane( Logistics)? four weeks after I resign\.$/);
  });
});

describe("offering", () => {
  const [UK, ANYWHERE] = ["Are you authorised to work in the UK?", "Are you legally authorised to work?"];

  it("asks about a doubtful match, with its text kept out of the chat, and uses it on the button", async () => {
    const me = await returning(UK, "Yes, I have settled status.");
    const { results, choices } = await me.ask(ANYWHERE, " in 40 words");
    expect(results[0]).toMatchObject({
      asks: { topic: "reply" },
      savedAnswer: { doubt: "Is this the same question?" },
    });
    expect(JSON.stringify(await me.chat())).not.toContain("settled");
    expect(await me.draftFor(ANYWHERE)).toBeUndefined();
    await me.say(choices[0]);
    const draft = await me.draftFor(ANYWHERE);
    expect(draft).toMatchObject({ text: "Yes, I have settled status.", limit: { max: 40, unit: "words" } });

    const other = await chatUser(db);
    const file = Buffer.from(JSON.stringify(await exportData(db, me.userId)));
    expect(await importData(db, other.userId, file)).toMatchObject({ applications: { added: 2 } });
  });

  it("serves a model's call too, and shows the model no saved answer to another question", async () => {
    const me = await returning(UK, "Yes, I have settled status.");
    await me.save(NOTICE, "One month.");
    await me.applyTo("Haldane");
    const call = (question) => ({ call: "generateMessage", input: { kind: "answer", question } });
    me.model = scriptedModel(call(NOTICE_AGAIN), "Here it is.", call(ANYWHERE), "NO_ANSWER", "What is your answer?");
    await me.ask(NOTICE_AGAIN);
    expect((await me.draftFor(NOTICE_AGAIN)).text).toBe("One month.");
    const { choices } = await me.ask(ANYWHERE);
    expect(me.model.calls).toHaveLength(5);
    expect(JSON.stringify(me.model.calls)).not.toContain("settled");
    await me.say(choices[0]);
    expect((await me.draftFor(ANYWHERE)).text).toBe("Yes, I have settled status.");
  });

  it("takes a typed yes as the answer to the form, and not as the button", async () => {
    const me = await returning(UK, "No, not yet.");
    await me.ask(ANYWHERE);
    await me.say("Yes");
    expect((await me.draftFor(ANYWHERE)).text).toBe("Yes.");
  });

  it("puts what the user says now first, and does not repeat itself for another version", async () => {
    const me = await returning(NOTICE, "One month.");
    const told = await me.ask(NOTICE, " say it is three months now");
    expect(told.results.at(-1).writer).not.toBe("saved-answer");

    await me.ask(NOTICE_AGAIN);
    const again = await me.say("Another version", { draftId: (await me.draftFor(NOTICE_AGAIN)).id });
    expect(again).toMatchObject({ results: [{ asks: { topic: "reply" } }], choices: [] });
    await me.say("I have to give two months.");
    await me.ask(NOTICE_AGAIN, " in 20 words");
    expect((await me.draftFor(NOTICE_AGAIN)).text).toBe("I have to give two months.");
  });

  it("asks whether it is still true of an answer with a date, an old one, and one that a note speaks to", async () => {
    const me = await applicant();
    const [start, pay] = ["When can you start?", "What are your salary expectations?"];
    await me.save(start, "I can start on 3 March.");
    await me.save(pay, "I am looking for £45,000.");
    await me.save(NOTICE, "One month.");
    const { id } = (await viewAnswers(db, me.userId)).find(({ question }) => question === pay);
    await updateSavedAnswer(db, me.userId, id, { createdAt: new Date(0) });
    await addNote(db, me.userId, "My notice is now three months.");
    await me.applyTo("Corvane");
    for (const question of [start, pay, NOTICE])
      expect((await me.ask(question)).results[0].savedAnswer?.doubt, question).toBe("Is it still true?");
  });
});

describe("fitting", () => {
  it("cuts first the sentences with no figure or qualifier, says which, and keeps the whole for the next form", async () => {
    const me = await returning(MISTAKE, STORY);
    const { results } = await me.ask(MISTAKE, " in 25 words");
    expect((await me.draftFor(MISTAKE)).text).toBe(
      "I once sent 400 customers the wrong invoice. I rang each of them that day, but I could not reach them all.",
    );
    expect(results[0].notices[1]).toMatch(/^To fit 25 words, I cut: “It was a long .* often\.”$/);
    await me.approve(MISTAKE);
    expect(await me.texts()).toEqual([STORY]);

    await me.applyTo("Haldane");
    const tight = await me.ask(MISTAKE, " in 10 words");
    expect((await me.draftFor(MISTAKE)).text).toBe("I once sent 400 customers the wrong invoice.");
    expect(tight.results[0].notices[1]).toMatch(/but I could not reach them all.*Check that the rest is true/);

    await me.applyTo("Veldane");
    const tighter = await me.ask(MISTAKE, " in 40 characters");
    expect((await me.draftFor(MISTAKE)).text).toBe(STORY);
    expect(tighter.results[0].notices[1]).toContain("could not fit 40 characters");
  });

  it.each([
    ["I want £45,000, but I am flexible.", true],
    ["I want £45,000.", false],
    ["I want £50,000, but I am flexible.", false],
    ["I deserve £45,000, but I am flexible about yachts.", false],
  ])("holds a model's shorter wording to the original: %s", async (shorter, isTaken) => {
    const text = "For a job of this size and kind I want £45,000, but I am flexible on that.";
    const { job } = await (await applicant()).application();
    const answers = { form: [{ question: "Pay?", reply: text, saved: true }] };
    const request = { kind: "answer", resume: null, job, question: "Pay?", answers, limit: { max: 9, unit: "words" } };
    const fitted = await fitAnswer(text, request, { edit: async () => ({ text: shorter, note: "" }) });
    expect(fitted.text).toBe(isTaken ? shorter : text);
  });
});
