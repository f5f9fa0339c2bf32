import { caseFile, typedOver } from "@sincerely/ai/testing";
import { measureStyle } from "@sincerely/prose";
import { say, userWithLetter } from "./first-letter";

const OWN_WORDS =
  "I'm keen to talk. It's the kind of work I love. I'd start soon. I don't need much notice. Call me any time. I'll pick up. We'd get on well. That's my hope, anyway. Thanks so much for reading. It means a lot.";

const REQUESTS = [
  "The company is Harbour Data",
  "Remember that I speak Portuguese",
  "Never say 'passionate'",
  "Write a thank-you note",
  "Priya Raman",
  "Yesterday",
  "Skip",
  "Write an outreach message",
];

/** An account that has used every tool and has a row in every table of its own, all made through the routes. */
export async function busyUser(server, caseName = "data-analyst") {
  const { user, application } = await userWithLetter(server, caseName);
  for (const request of REQUESTS) await say(user, request, application.id);
  await user.post("/api/user/writing-style/samples", measureStyle(caseFile(caseName, "job.txt")));

  const planPath = `/api/applications/${application.id}/plan`;
  const [fact, unwanted] = application.plan.themes.flatMap(({ facts }) => facts);
  await user.post(planPath, { type: "story", fact: fact.key, text: "It took me three weeks, and I enjoyed each one." });
  await user.post(planPath, { type: "gap", text: "I took a year out to care for my father." });
  await user.post(planPath, { type: "leave-out", fact: unwanted.key });
  await user.patch("/api/user/preferences", { keepWording: true });

  const { drafts } = await (await user.get(`/api/applications/${application.id}`)).json();
  for (const { id, revision, subject, ...draft } of drafts) {
    const text = `${draft.text.replace(/^.*/, "Good morning,")}\n\n${OWN_WORDS}`;
    await user.put(`/api/drafts/${id}`, typedOver({ revision }, text, subject));
    for (const text of ["Looks good", "Shorter"]) {
      const message = { applicationId: application.id, draftId: id, id: crypto.randomUUID(), text };
      await (await user.post("/api/chat", message)).text();
    }
  }
  await user.patch("/api/user/writing-style", { nudge: "more-formal" });
  await user.patch("/api/user/preferences", { dialect: "uk", dictionary: ["Nimbrel"] });
  await user.patch(`/api/applications/${application.id}`, { status: "sent", deadline: "2027-01-29" });
  await say(user, "Write a cover letter");
  const file = await (await user.get("/api/user/data")).json();
  const answer = { id: "notice", draftId: null, question: "Your notice period?", text: "One month." };
  await user.post("/api/user/data", { ...file, savedAnswers: [{ ...answer, createdAt: file.exportedAt }] });
  return { user, application, draft: drafts[0] };
}
