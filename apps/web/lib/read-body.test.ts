import { expect, it } from "vitest";
import { readBytes } from "./read-body";

function endlessUpload(headers = {}) {
  const sent = { bytes: 0 };
  const pull = (controller: ReadableStreamDefaultController) => {
    sent.bytes += 1024;
    controller.enqueue(new Uint8Array(1024));
  };
  const init = { method: "POST", headers, body: new ReadableStream({ pull }, { highWaterMark: 0 }), duplex: "half" };
  return { sent, request: new Request("http://localhost", init) };
}

it("reads none of a body that declares itself too long", async () => {
  const { sent, request } = endlessUpload({ "content-length": "4097" });
  await expect(readBytes(request, 4096)).rejects.toThrow("limit of 4 kB");
  expect(sent.bytes).toBe(0);
});

it("stops reading an undeclared body at the limit", async () => {
  const { sent, request } = endlessUpload();
  await expect(readBytes(request, 4096)).rejects.toMatchObject({ code: "too-large" });
  expect(sent.bytes).toBe(4096 + 1024);
});

it("takes a body of exactly the limit", async () => {
  const request = new Request("http://localhost", { method: "POST", body: "abc" });
  expect([...(await readBytes(request, 3))]).toEqual([97, 98, 99]);
});
