import { caseFile, typedOver } from "@sincerely/ai/testing";

/** Sends a chat message and reads the answer to its end. */
export async function say(user, text, applicationId = null) {
  const response = await user.post("/api/chat", { applicationId, draftId: null, id: crypto.randomUUID(), text });
  return { status: response.status, body: await response.text() };
}

/** A new account with a resume, a fact, an application and its letter, all made through the routes. */
export async function userWithLetter(server, caseName = "data-analyst") {
  const user = await server.signUp();
  const resume = await (await user.post("/api/resumes", caseFile(caseName, "resume.txt"))).json();
  const note = await (await user.post("/api/notes", { text: "I hold a forklift licence." })).json();
  await say(user, caseFile(caseName, "job.txt"));
  const [{ id }] = (await (await user.get("/api/applications")).json()).applications;
  const application = await (await user.get(`/api/applications/${id}`)).json();
  return { user, resume, note, application, draft: application.drafts[0] };
}

/** A new account whose letter is `text`, made without a model. `save` puts another text in its place. */
export async function userWithText(server, text) {
  const user = await server.signUp();
  await user.post("/api/resumes", caseFile("data-analyst", "resume.txt"));
  const post = {
    applicationId: null,
    draftId: null,
    id: crypto.randomUUID(),
    text: caseFile("data-analyst", "job.txt"),
  };
  await (await user.post("/api/chat", { ...post, writer: "built-in" })).text();
  const [{ id }] = (await (await user.get("/api/applications")).json()).applications;
  let draft = await (await user.post(`/api/applications/${id}/drafts`, { text })).json();
  async function save(text) {
    draft = await (await user.put(`/api/drafts/${draft.id}`, typedOver(draft, text))).json();
    return draft;
  }
  return { user, draft, save };
}
