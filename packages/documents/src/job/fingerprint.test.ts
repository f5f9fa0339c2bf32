import { expect, it } from "vitest";
import { postFingerprint } from "./fingerprint";
import { parseJob } from "./parse-job";
import { POSTS, readCase } from "./testing/fixtures";

const fingerprintOf = (text: string) => postFingerprint(parseJob(text));

it("is the same when the page around the post has changed", () => {
  const post = readCase("data-analyst", "job.txt");
  const later = post
    .replace("3 days ago · 112", "2 weeks ago · 240")
    .replace("Skip to main content", "Home\nSign out")
    .replace("Corvane", "Ardley")
    .replaceAll("\n", " \n\n");
  expect(fingerprintOf(later)).toBe(fingerprintOf(post));
  expect(fingerprintOf(post.replace("Advanced SQL", "Advanced Excel"))).not.toBe(fingerprintOf(post));
});

it("tells different posts apart", () => {
  expect(new Set(POSTS.map(({ text }) => fingerprintOf(text))).size).toBe(POSTS.length);
});
