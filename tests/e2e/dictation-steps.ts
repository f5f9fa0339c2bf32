import { expect, type Page } from "@playwright/test";
import { button } from "./workspace-steps";

type Watched = typeof window & { tracks: MediaStreamTrack[] };

export const chatMicrophone = (page: Page) => button(page, "Dictate a message");
export const draftMicrophone = (page: Page) => button(page, "Dictate into the draft");

/** Keeps every track that the page opens, for the two functions below. */
export const watchMicrophone = (page: Page) =>
  page.addInitScript(() => {
    const { mediaDevices } = navigator;
    const open = mediaDevices.getUserMedia.bind(mediaDevices);
    const tracks: MediaStreamTrack[] = [];
    (window as Watched).tracks = tracks;
    mediaDevices.getUserMedia = async (constraints) => {
      const stream = await open(constraints);
      tracks.push(...stream.getTracks());
      return stream;
    };
  });

export const expectTracks = (page: Page, states: MediaStreamTrackState[]) =>
  expect.poll(() => page.evaluate(() => (window as Watched).tracks.map((track) => track.readyState))).toEqual(states);

export const unplug = (page: Page) =>
  page.evaluate(() => (window as Watched).tracks.at(-1)?.dispatchEvent(new Event("ended")));

/** Once the page records, it gets this many seconds of silence in one batch. */
export const skipAhead = (page: Page, seconds: number) =>
  page.addInitScript((seconds) => {
    const [Context, Node] = [AudioContext, AudioWorkletNode];
    window.AudioContext = class extends Context {
      constructor() {
        super({ sampleRate: 16_000 });
      }
    };
    window.AudioWorkletNode = class extends Node {
      constructor(...settings: ConstructorParameters<typeof Node>) {
        super(...settings);
        const data = new Float32Array(seconds * this.context.sampleRate);
        setTimeout(() => this.port.dispatchEvent(new MessageEvent("message", { data })));
      }
    };
  }, seconds);

/** Stands in for the recogniser. While `hold` is pending, it keeps its answers back. */
export async function fakeRecogniser(page: Page, text: string, origin: string | null = null) {
  const recogniser = { text, failing: false, hold: Promise.resolve(), recordings: [] as Buffer[] };
  await page.route("/api/transcribe", async (route) => {
    const wav = route.request().postDataBuffer();
    if (!wav) return route.fulfill({ json: { origin, fault: null } });
    recogniser.recordings.push(wav);
    await recogniser.hold;
    const error = { code: "model-server", message: "The speech server failed. Try again." };
    return route.fulfill(recogniser.failing ? { status: 502, json: { error } } : { json: { text: recogniser.text } });
  });
  return recogniser;
}

/** The open application's first draft, as the server has it. */
export async function storedDraft(page: Page, address = page.url()) {
  const response = await page.request.get(address.replace("/applications/", "/api/applications/"));
  const { text, origins } = (await response.json()).drafts[0];
  const dictated: string = origins
    .filter(({ origin }: { origin: string }) => origin === "dictated")
    .map(({ start, end }: { start: number; end: number }) => text.slice(start, end))
    .join("");
  return { text: text as string, dictated };
}
