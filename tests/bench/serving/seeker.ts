import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export type Case = { resume: string; post: string };
type Draft = { id: string; revision: number; text: string };

/** So that a benchmark measures the work, and not the refusal of it. Requests are still counted. */
export const NO_LIMITS = { SINCERELY_RATE_LIMITS: "authenticated=999999999,model=999999999,anonymous=999999999" };

export const readCases = (sharedDir: string): Case[] =>
  readdirSync(join(sharedDir, "cases"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith("resume.txt"))
    .sort()
    .map((path) => join(sharedDir, "cases", path))
    .map((path) => ({
      resume: readFileSync(path, "utf8"),
      post: readFileSync(path.replace("resume.txt", "job.txt"), "utf8"),
    }));

/** A user of the routes, whose requests go to each of the instances in turn. */
export class Seeker {
  cookie = "";
  readonly answers: { status: number; ms: number }[] = [];
  /** The last text that the server acknowledged, by application. */
  readonly saved = new Map<string, string>();
  private posts = 0;

  constructor(private readonly instances: string[]) {}

  async signUp(resume: string): Promise<this> {
    const account = { name: "Test Account", email: `${crypto.randomUUID()}@example.com`, password: "a long password" };
    await this.send("POST", "/api/auth/sign-up/email", account);
    await this.send("POST", "/api/resumes", resume);
    return this;
  }

  /** Pastes a post that differs from the earlier ones, edits its letter `edits` times, and approves it. */
  async apply(post: string, edits: number): Promise<void> {
    const text = `${post}\n\nReference ${++this.posts}`;
    await this.send("POST", "/api/chat", { applicationId: null, draftId: null, id: crypto.randomUUID(), text });
    const [{ id }] = JSON.parse(await this.send("GET", "/api/applications")).applications;
    let draft = await this.letterOf(id);
    for (let edit = 1; edit <= edits; edit++) {
      const edited = `${draft.text}\nI would gladly tell you more about it on day ${edit}.`;
      const origins = [{ start: 0, end: edited.length, origin: "typed" }];
      const body = { baseRevision: draft.revision, cause: "edited", text: edited, subject: null, origins };
      draft = JSON.parse(await this.send("PUT", `/api/drafts/${draft.id}`, body));
      this.saved.set(id, edited);
    }
    await this.send("POST", `/api/drafts/${draft.id}/approve`, {});
  }

  async letterOf(applicationId: string): Promise<Draft & { approvedAt: string | null }> {
    return JSON.parse(await this.send("GET", `/api/applications/${applicationId}`)).drafts[0];
  }

  async send(method: string, path: string, body?: unknown): Promise<string> {
    const origin = this.instances[this.answers.length % this.instances.length] ?? "";
    const started = performance.now();
    const response = await fetch(origin + path, {
      method,
      headers: { origin, cookie: this.cookie, "content-type": "application/json" },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    const text = await response.text();
    this.answers.push({ status: response.status, ms: performance.now() - started });
    this.cookie ||= response.headers.getSetCookie()[0]?.split(";")[0] ?? "";
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
    return text;
  }
}
