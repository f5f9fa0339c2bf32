import { readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { says, startOpenAiServer } from "@sincerely/ai/testing/openai-server";
import { measureStyle, wholeTextFrom } from "@sincerely/prose";
import { onTestFinished } from "vitest";
import { startTestServer } from "../../apps/web/lib/testing";
import { allRoutes } from "../../apps/web/lib/testing/all-routes";
import { FAULTY_LETTER, JOB_FILE, RESUME_FILE, SPEECH, startSpeechServer } from "./inputs";
import { fieldsOf, parseLines, type Surface } from "./surface";

type Row = { id: string };
type Draft = Row & { revision: number };
type Method = "get" | "post" | "put" | "patch" | "delete";

/** One user's visit to every route. Its requests are a released program too: add to them, and change none. */
export async function readRoutes(): Promise<Surface> {
  const routes = allRoutes as Record<string, object>;
  const server = await startTestServer(routes, { SINCERELY_SPEECH_URL: await startSpeechServer() });
  onTestFinished(server.close);
  const user = await server.signUp();
  const surface: Surface = {};
  for (const [path, module] of Object.entries(routes)) {
    // What a folder calls its parameter is no part of the address.
    surface[path.replace(/\[.+?\]/g, "*")] = Object.keys(module).filter((name) => /^[A-Z]+$/.test(name));
  }

  /** Notes the answer's status and fields, and returns its last value. `id` stands for the `*`. */
  async function call<Answer>(request: string, body?: unknown, { id = "", query = "", status = 0 } = {}) {
    const [method = "", path = ""] = request.split(" ");
    const response = await user[method.toLowerCase() as Method](path.replace("*", id) + query, body);
    const [type = ""] = response.headers.get("content-type")?.split(";") ?? [];
    const text = await response.text();
    if (status ? response.status !== status : !response.ok) {
      throw new Error(`${request} answers a released request with ${response.status}. ${text}`);
    }
    const isEvents = type === "text/event-stream";
    const values = parseLines(
      isEvents ? (text.match(/(?<=^data: )\{.*/gm) ?? []).join("\n") : type.endsWith("json") ? text : "",
    );
    const subject = `${request} ${response.status} ${type}`.trim();
    surface[subject] = [...(surface[subject] ?? []), ...values.flatMap((value) => fieldsOf(value))];
    return values.at(-1) as Answer;
  }

  await call("GET /api/health");
  await call("GET /api/health/live");
  await call("GET /api/auth/get-session");
  await call("POST /api/auth/sign-up/email", { name: "Ana Lee", email: "ana@example.com", password: user.password });
  await call("POST /api/auth/sign-in/email", { email: user.email, password: user.password, rememberMe: true });

  const resume = await call<Row>("POST /api/resumes", readFileSync(RESUME_FILE), { query: "?label=Analyst" });
  await call("PATCH /api/resumes/*", { label: "Data" }, resume);
  const note = await call<Row>("POST /api/notes", { text: "I hold 2 forklift licences." });
  await call("GET /api/profile");

  const post = { id: "first", applicationId: null, draftId: null, text: readFileSync(JOB_FILE, "utf8") };
  await call("POST /api/chat", { ...post, writer: "built-in", confirmedAs: "job-post" });
  const { applications } = await call<{ applications: [Row] }>("GET /api/applications", undefined, {
    query: "?offset=0&search=analyst",
  });
  const [{ id }] = applications;
  await call("GET /api/chat", undefined, { query: `?applicationId=${id}` });
  await call("DELETE /api/chat", undefined, { query: "?messageId=first" });

  const { drafts } = await call<{ drafts: [Draft] }>("GET /api/applications/*", undefined, { id });
  const draft = { id: drafts[0].id };
  const edit = { cause: "edited", text: FAULTY_LETTER, subject: null, origins: wholeTextFrom("typed", FAULTY_LETTER) };
  await call("PUT /api/drafts/*", { ...edit, baseRevision: drafts[0].revision }, draft);
  await call("PUT /api/drafts/*", { ...edit, text: "", origins: [], baseRevision: 1 }, { ...draft, status: 409 });
  await call("PATCH /api/drafts/*", { limit: { max: 400, unit: "words" } }, draft);
  await call("POST /api/drafts/*/revise", { writer: "built-in" }, draft);
  await call("GET /api/applications/*", undefined, { id });
  await call("POST /api/drafts/*/patches", { accept: [], reject: [] }, draft);
  await call("GET /api/drafts/*/versions", undefined, draft);
  await call("GET /api/drafts/*/export", undefined, { ...draft, query: "?format=pdf&paper=a4" });
  await call("GET /api/drafts/*/export", undefined, { ...draft, query: "?format=docx&paper=letter" });
  await call("POST /api/drafts/*/approve", { learnFromPasted: true }, draft);
  const { offers } = await call<{ offers: Row[] }>("GET /api/drafts/*/wordings", undefined, draft);
  await call("PUT /api/drafts/*/wordings", { ids: offers.map((offer) => offer.id) }, draft);
  const { wordings } = await call<{ wordings: [Row] }>("GET /api/wordings");
  await call("PATCH /api/wordings/*", { text: "Thank you.", always: true }, wordings[0]);
  await call("GET /api/user/learning");
  await call("GET /api/drafts/*/answer", undefined, draft);
  await call("GET /api/answers");
  await call("PATCH /api/answers/*", { text: "One month." }, { id: "gone", status: 404 });
  await call("DELETE /api/answers/*", undefined, { id: "gone", status: 404 });
  await call("DELETE /api/user/learning/cuts/*", undefined, { id: "thanks" });

  // Before any override, which may set the learned sign-off aside.
  await call("POST /api/user/writing-style/samples", measureStyle(FAULTY_LETTER));
  await call("GET /api/user/writing-style");
  await call("PATCH /api/user/writing-style", { learning: true });
  await call("POST /api/user/writing-style/undo", {});

  await call("POST /api/user/writing-style/samples", measureStyle(FAULTY_LETTER));
  for (const tuning of [{ nudge: "more-formal" }, { overrides: { warmth: 0.5 } }, { learning: true }]) {
    await call("PATCH /api/user/writing-style", tuning);
  }
  await call("GET /api/user/writing-style");
  await call("GET /api/user/writing-style/lessons");
  await call("POST /api/user/writing-style/undo", {});
  const preferences = { neverUse: ["synergy"], letterWords: 300 };
  await call("POST /api/user/preferences", { ...preferences, nudges: ["more-warm"] });
  await call("PATCH /api/user/preferences", {
    ...preferences,
    dialect: "uk",
    dictionary: ["Nimbrel"],
    modelProofreads: true,
  });
  await call("GET /api/user/preferences");

  const names = { company: "Alder Books", role: "Analyst", recipient: "Priya Raman" };
  const answers = { why: "I use it daily.", who: "Priya Raman", when: "Monday", discussed: "The new warehouse." };
  const progress = { status: "sent", deadline: "2027-01-29", sentOn: "2027-01-15" };
  await call("PATCH /api/applications/*", { ...names, ...progress, answers, resumeId: resume.id }, { id });
  const data = await call("GET /api/user/data");
  await call("POST /api/user/data", data);
  await call("POST /api/applications/*/drafts", { text: FAULTY_LETTER }, { id });

  const lists = (response: ServerResponse) => response.end(JSON.stringify({ data: [{ id: "test-model" }] }));
  const model = await startOpenAiServer(lists, says("beleive => believe | Spelling"));
  onTestFinished(async () => void (await model.close()));
  await call("POST /api/model/list", { baseUrl: model.config.baseUrl, apiKey: model.config.apiKey });
  await call("POST /api/model/check", model.config);
  await call("PUT /api/model", { ...model.config, contextTokens: 4096 });
  await call("GET /api/model");
  await call("POST /api/proofread", { kind: "analyse", block: "I beleive that this is the work for me." });
  await call("DELETE /api/model");
  await call("GET /api/local-models");
  // A known name would start a download.
  await call("POST /api/local-models/*", undefined, { id: "unknown", status: 404 });
  await call("DELETE /api/local-models/*", undefined, { id: "reading" });
  await call("GET /api/transcribe");
  await call("POST /api/transcribe", SPEECH);

  // Only a draft that is not approved has reasons why it is far from the user's voice.
  await call("POST /api/user/writing-style/undo", { approval: { draftId: draft.id, taught: false } });
  await call("PATCH /api/applications/*", progress, { id });
  await call("DELETE /api/user/writing-style");
  await call("DELETE /api/wordings/*", undefined, wordings[0]);
  await call("DELETE /api/notes/*", undefined, note);
  await call("DELETE /api/applications/*", undefined, { id });
  await call("DELETE /api/resumes/*", undefined, resume);
  await call("DELETE /api/user/account", { password: user.password });
  await call("POST /api/auth/sign-out");
  await call("GET /api/profile", undefined, { status: 401 });
  return surface;
}
