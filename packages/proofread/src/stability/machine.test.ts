import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { issueIn } from "../testing/issues";
import { adjusted, MAX_BLOCK_CHARACTERS, MAX_PASSES, splitBlocks, statusOf } from "./block";
import { advance, EMPTY_MACHINE, openIssues } from "./machine";

function editor(text) {
  const run = {
    machine: EMPTY_MACHINE,
    started: [],
    cancelled: [],
    send(event) {
      const { machine, start, cancel } = advance(run.machine, event);
      run.machine = machine;
      run.started.push(...start);
      run.cancelled.push(...cancel);
      return run;
    },
    type: (typed) => run.send({ type: "type", text: typed }).send({ type: "pause" }),
    idle: () => run.send({ type: "idle" }),
    /** Answers the oldest request. Each finding is a quote and its suggestion. */
    reply(...findings) {
      const [{ id, text: block }] = run.machine.inFlight;
      const issues = findings[0] === null ? null : findings.map((finding) => issueIn(block, ...finding));
      return run.send({ type: "reply", requestId: id, issues });
    },
    accept() {
      const [issue] = openIssues(run.machine);
      return run.send({ type: "accept", issue, replacement: issue.suggestions[0] });
    },
    ignore: () => run.send({ type: "ignore", issue: openIssues(run.machine)[0] }),
    get first() {
      const [block] = run.machine.blocks;
      return [statusOf(block), block.confidence, block.passes];
    },
  };
  return run.type(text);
}

describe("confidence", () => {
  it("is exact, and clamped", () => {
    expect([adjusted(0.1, 0.7), adjusted(0.4, 0.2), adjusted(0.8, 0.4), adjusted(0.2, -0.3)]).toEqual([0.8, 0.6, 1, 0]);
  });

  it("makes a clean block stable with one analysis and one pass", () => {
    const run = editor("All is well.").reply();
    expect(run.first).toEqual(["unverified", 0.4, 0]);
    expect(run.idle().reply().first).toEqual(["stable", 0.8, 1]);
  });

  it("rises when all suggestions are applied, and falls when a fix exposes an issue", () => {
    const run = editor("A hnoest worker").reply(["hnoest", "honest"]).accept();
    expect(run.first).toEqual(["dirty", 0.2, 0]);
    expect(run.reply(["A", "An"]).first).toEqual(["waiting", 0, 1]);
    expect(run.accept().reply().first).toEqual(["unverified", 0.6, 1]);
    expect(run.idle().reply().first).toEqual(["stable", 1, 2]);
  });

  it("leaves a block settled when its one verification does not make it stable", () => {
    const run = editor("A colour").reply(["colour", "color"]).ignore().idle().reply(["colour", "color"]);
    expect([run.first, run.machine.inFlight]).toEqual([["settled", 0.4, 1], []]);
  });
});

describe("passes", () => {
  it("does not count a re-analysis that finds only what was open, which stays in place", () => {
    const run = editor("Teh big dgo").reply(["Teh", "The very"], ["dgo", "dog"]).accept();
    expect(openIssues(run.machine)).toMatchObject([{ start: 13, quote: "dgo" }]);
    expect(run.reply(["dgo", "dog"]).first).toEqual(["waiting", 0, 0]);
  });

  it("caps a block at two, until the user types in it", () => {
    const run = editor("one").reply(["one", "two"]).accept().reply(["two", "three"]).accept().reply(["three", "four"]);
    expect(run.first).toEqual(["capped", 0, 2]);
    expect(run.accept().idle().machine.inFlight).toEqual([]);
    expect(run.type("four more").first).toEqual(["dirty", 0, 0]);
  });

  it("counts a failed verification, and never shows it as clean", () => {
    expect(editor("Fine.").reply().idle().reply(null).first).toEqual(["failed", 0.4, 1]);
    expect(editor("Fine.").reply(null).idle().first).toEqual(["failed", 0, 0]);
  });

  it("does not count a cancelled verification, or its late reply", () => {
    const run = editor("One.\nTwo.").reply().reply().idle();
    const [sweep] = run.machine.inFlight;
    run.type("One.\nTwo more.").send({ type: "reply", requestId: sweep.id, issues: [issueIn("One.", "One")] });
    expect([run.cancelled.map(({ kind }) => kind), run.first]).toEqual([
      ["verify", "verify"],
      ["unverified", 0.4, 0],
    ]);
  });
});

it("analyses only the block that changed", () => {
  const run = editor("One.\n\nTwo.").reply().reply().type("New.\n\nOne.\n\nTwo.");
  expect(run.started.map(({ text }) => text)).toEqual(["One.", "Two.", "New."]);
});

it("holds the sweep while any suggestion is open", () => {
  const run = editor("One.\nTwoo.").reply().reply(["Twoo", "Two"]).idle();
  expect(run.machine.inFlight).toEqual([]);
  expect(run.ignore().machine.inFlight).toMatchObject([{ kind: "verify" }, { kind: "verify" }]);
});

it("drops a suggestion that would undo an accepted fix", () => {
  const run = editor("I lead it").reply(["lead", "led"]).accept().reply(["I led", "I lead"], ["led", "lead"]);
  expect(openIssues(run.machine)).toEqual([]);
});

it("splits a long paragraph at sentences, and a long sentence at spaces", () => {
  const text = `${"This is a sentence of some length. ".repeat(40)}\n${"word ".repeat(400)}`;
  const blocks = splitBlocks(text);
  expect(blocks[0].text).toMatch(/length\.$/);
  expect(
    blocks
      .map((block) => block.text)
      .join(" ")
      .split(/\s+/),
  ).toEqual(text.trim().split(/\s+/));
  for (const block of blocks) expect(block.text.length).toBeLessThanOrEqual(MAX_BLOCK_CHARACTERS);
});

it("comes to rest within its bounds, whatever a hostile checker and the user do", () => {
  const word = fc.constantFrom("aa", "bb", "cc", "dd");
  const text = fc
    .array(fc.array(word, { minLength: 1, maxLength: 4 }), { maxLength: 4 })
    .map((lines) => lines.map((line) => line.join(" ")).join("\n"));
  const finding = fc.option(fc.array(fc.tuple(word, word), { maxLength: 3 }), { freq: 8 });
  const action = fc.constantFrom("type", "accept", "ignore", "idle", "reply", "reply", "stale");

  const property = fc.property(
    fc.infiniteStream(text),
    fc.infiniteStream(finding),
    fc.array(action, { maxLength: 60, size: "max" }),
    (texts, findings, actions) => {
      const run = editor(texts.next().value);
      const verified = new Set();
      function reply() {
        const [{ kind, blockId, version }] = run.machine.inFlight;
        if (kind === "verify") {
          expect(verified).not.toContain(`${blockId} ${version}`);
          verified.add(`${blockId} ${version}`);
        }
        run.reply(...(findings.next().value ?? [null]));
      }
      for (const name of actions) {
        if (name === "type") run.type(texts.next().value);
        else if (name === "idle") run.idle();
        else if (name === "stale") run.send({ type: "reply", requestId: run.cancelled.at(-1)?.id, issues: [] });
        else if (name === "reply") run.machine.inFlight.length > 0 && reply();
        else if (openIssues(run.machine).length > 0) run[name]();
        for (const { start, end, quote } of openIssues(run.machine))
          expect(run.machine.text.slice(start, end)).toBe(quote);
      }

      run.idle();
      // One analysis and one verification for each block at the most.
      for (let calls = 0; calls < 2 * run.machine.blocks.length && run.machine.inFlight.length > 0; calls++) reply();
      expect(run.machine.inFlight).toEqual([]);
      const waitsForUser = openIssues(run.machine).length > 0;
      for (const block of run.machine.blocks) {
        expect(["stable", "settled", "capped", "failed", "waiting", waitsForUser && "unverified"]).toContain(
          statusOf(block),
        );
        expect(block.passes).toBeLessThanOrEqual(MAX_PASSES);
      }
      for (const request of run.started) expect(request.text).not.toContain("\n");
    },
  );
  fc.assert(property, { seed: 1, numRuns: 2_000 });
});
