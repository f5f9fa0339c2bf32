import { wholeTextFrom } from "@sincerely/prose";
import { caseFile } from "../../packages/ai/src/testing/cases";

export const OWNER = { name: "Owner", email: "owner@example.com", password: "a long password" };

/** Talks to a server as a browser would, and keeps the login that it is given. */
export function browser({ url }, cookie = "") {
  const self = {
    /** The same login on another server. */
    on: (server) => browser(server, cookie),
    async send(method, path, body, headers = {}) {
      const response = await fetch(url + path, {
        method,
        redirect: "manual",
        headers: { origin: url, cookie, "content-type": "application/json", ...headers },
        body: typeof body === "string" ? body : JSON.stringify(body),
      });
      cookie = response.headers.get("set-cookie")?.split(";")[0] ?? cookie;
      const text = await response.text();
      const isJson = text && response.headers.get("content-type")?.startsWith("application/json");
      return { status: response.status, body: isJson ? JSON.parse(text) : text };
    },
    /** The body of an answer that has to be a success. */
    async ok(method, path, body) {
      const answer = await self.send(method, path, body);
      if (answer.status >= 300) throw new Error(`${method} ${path}: ${JSON.stringify(answer)}`);
      return answer.body;
    },
    open: (path) => self.send("GET", path, undefined, { accept: "text/html" }),
    signUp: (account = OWNER) => self.send("POST", "/api/auth/sign-up/email", account),
    signIn: ({ email, password } = OWNER) => self.send("POST", "/api/auth/sign-in/email", { email, password }),
    save: (draft, text) => self.send("PUT", `/api/drafts/${draft.id}`, editTo(draft, text)),
    /** Adds a resume and pastes a post. Gives the letter. */
    async writeLetter() {
      await self.ok("POST", "/api/resumes", caseFile("data-analyst", "resume.txt"));
      const text = caseFile("data-analyst", "job.txt");
      await self.ok("POST", "/api/chat", { applicationId: null, draftId: null, id: crypto.randomUUID(), text });
      return self.letter();
    },
    async letter() {
      const [{ id }] = (await self.ok("GET", "/api/applications")).applications;
      return (await self.ok("GET", `/api/applications/${id}`)).drafts[0];
    },
  };
  return self;
}

const editTo = ({ revision, subject }, text) => ({
  baseRevision: revision,
  cause: "edited",
  text,
  subject,
  origins: wholeTextFrom("typed", text),
});
