import { wholeTextFrom } from "@sincerely/prose";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { ApiError } from "../api-client";
import type { DraftJson, DraftSave } from "../api-types";
import { DraftSaver, RETRY_DELAY_MS, SAVE_DELAY_MS } from "./draft-saver";

const content = (text: string) => ({ text, subject: null, origins: wholeTextFrom("typed", text) });

function setUp() {
  const server = {
    draft: { id: "d", revision: 1, ...content("First") } as DraftJson,
    saves: [] as string[],
    fault: null as "down" | "answer-lost" | "refuses" | ApiError | null,
    changeElsewhere(text: string) {
      server.draft = { ...server.draft, ...content(text), revision: server.draft.revision + 1 };
      return server.draft;
    },
    load: async () => server.draft,
    async save({ text, cause, baseRevision }: DraftSave) {
      if (server.fault instanceof ApiError) throw server.fault;
      if (server.fault === "down") throw new TypeError("Failed to fetch");
      if (server.fault === "refuses") throw new ApiError(400, "bad-request", "Too long.");
      if (baseRevision !== server.draft.revision) throw new ApiError(409, "conflict", "Changed elsewhere.");
      server.saves.push(`${cause}:${text}`);
      server.changeElsewhere(text);
      if (server.fault === "answer-lost") throw new TypeError("Failed to fetch");
      return server.draft;
    },
  };
  const saver = new DraftSaver(server.draft, server);
  const shown = () => `${saver.getState().status.name}:${saver.getState().content.text}`;
  return { server, saver, shown };
}

function reload(saver, server) {
  const next = new DraftSaver(server.draft, server);
  next.recover(structuredClone(saver.unsaved()));
  return next;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe("DraftSaver", () => {
  it("saves a burst of typing once", async () => {
    const { server, saver, shown } = setUp();
    for (const text of ["A", "An", "And"]) saver.edit(content(text));
    expect(shown()).toBe("saving:And");
    await vi.advanceTimersByTimeAsync(SAVE_DELAY_MS);
    expect(server.saves).toEqual(["edited:And"]);
    expect(shown()).toBe("saved:And");
  });

  it("also saves what is typed while a save is on its way", async () => {
    const { server, saver, shown } = setUp();
    saver.edit(content("A"));
    const first = saver.flush();
    await Promise.resolve();
    saver.edit(content("And"));
    await first;
    expect(shown()).toBe("saving:And");
    await vi.advanceTimersByTimeAsync(SAVE_DELAY_MS);
    expect(server.saves).toEqual(["edited:A", "edited:And"]);
  });

  it.each(["down", "answer-lost"] as const)("gets there by itself after the fault %s", async (fault) => {
    const { server, saver, shown } = setUp();
    server.fault = fault;
    saver.edit(content("Mine"));
    expect(await saver.flush()).toBe(false);
    saver.edit(content("Mine too"));
    expect(shown()).toBe("retrying:Mine too");
    await vi.advanceTimersByTimeAsync(SAVE_DELAY_MS);
    server.fault = null;
    await vi.advanceTimersByTimeAsync(RETRY_DELAY_MS);
    expect(shown()).toBe("saved:Mine too");
    expect(server.draft.text).toBe("Mine too");
  });

  it("keeps the text and gives the reason when the server refuses it", async () => {
    const { server, saver } = setUp();
    server.fault = "refuses";
    saver.edit(content("Mine"));
    await saver.flush();
    expect(saver.getState()).toMatchObject({ content: { text: "Mine" }, status: { error: { message: "Too long." } } });
    expect(vi.getTimerCount()).toBe(0);
  });

  it("shows a newer copy and ignores an older one", async () => {
    const { server, saver, shown } = setUp();
    const older = server.draft;
    await saver.receive(server.changeElsewhere("Second"));
    await saver.receive(older);
    expect(shown()).toBe("saved:Second");
  });

  it("never lets a newer copy replace unsaved text", async () => {
    const { server, saver, shown } = setUp();
    saver.edit(content("Mine"));
    await saver.receive(server.changeElsewhere("Theirs"));
    expect(shown()).toBe("conflict:Mine");
  });

  it.each([
    ["mine", ["restored:Mine"], "saved:Mine"],
    ["theirs", ["restored:Mine", "restored:Theirs"], "saved:Theirs"],
  ] as const)("stores both texts when a conflict ends in %s", async (keep, saves, result) => {
    const { server, saver, shown } = setUp();
    server.changeElsewhere("Theirs");
    saver.edit(content("Mine"));
    expect(await saver.flush()).toBe(false);
    expect(server.saves).toEqual([]);
    await saver.resolve(keep);
    expect(server.saves).toEqual(saves);
    expect(shown()).toBe(result);
  });

  it.each([401, 503, 507])("tries again after a %i, and tells what the server said", async (status) => {
    const { server, saver, shown } = setUp();
    server.fault = new ApiError(status, "trouble", "In its words.");
    saver.edit(content("Mine"));
    await saver.flush();
    expect(saver.getState().status).toMatchObject({ name: "retrying", answer: { message: "In its words." } });
    server.fault = null;
    await vi.advanceTimersByTimeAsync(RETRY_DELAY_MS);
    expect(shown()).toBe("saved:Mine");
  });

  it("carries on after a reload from a save whose answer was lost", async () => {
    const { server, saver } = setUp();
    server.fault = "answer-lost";
    saver.edit(content("Mine"));
    await saver.flush();
    saver.edit(content("Mine too"));
    server.fault = null;
    await reload(saver, server).flush();
    expect(server.draft.text).toBe("Mine too");
  });

  it("keeps a conflict through any number of reloads, and the choice that ends it", async () => {
    const { server, saver } = setUp();
    saver.edit(content("Mine"));
    server.changeElsewhere("Theirs");
    const later = reload(reload(saver, server), server);
    expect(later.getState()).toMatchObject({ content: { text: "Mine" }, status: { name: "conflict" } });

    server.fault = "down";
    await later.resolve("mine");
    server.fault = null;
    await reload(later, server).flush();
    expect(server.saves).toEqual(["restored:Mine"]);
  });

  it("saves pending edits before it restores a version", async () => {
    const { server, saver } = setUp();
    saver.edit(content("Mine"));
    await saver.restore(content("First"));
    expect(server.saves).toEqual(["edited:Mine", "restored:First"]);
  });
});
