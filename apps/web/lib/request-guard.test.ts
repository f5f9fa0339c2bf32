import { expect, it } from "vitest";
import { findRefusal } from "./request-guard";

const APP = "https://letters.example.com";

it.each([
  ["localhost:8443", undefined],
  ["localhost:8443", "http://localhost:8443"],
  ["127.0.0.1:8443", "http://127.0.0.1:8443"],
  ["[::1]:8443", "http://[::1]:8443"],
  ["letters.example.com", APP],
  ["LETTERS.example.com:443", APP],
  ["127.0.0.1:8443", APP],
])("lets in Host %s with Origin %s", (host, origin) => {
  expect(findRefusal({ host, origin }, APP)).toBeNull();
});

it.each([
  undefined,
  "",
  "other.example",
  "localhost.other.example",
  "127.0.0.1.other.example",
  "other.example@localhost",
  "localhost/other.example",
  "letters.example.com:444",
])("refuses Host %s", (host) => {
  expect(findRefusal({ host }, APP)?.code).toBe("forbidden-host");
});

it.each(["https://other.example", "null", "", "http://letters.example.com", "http://localhost:3000"])(
  "refuses Origin %s",
  (origin) => {
    expect(findRefusal({ host: "localhost:8443", origin }, APP)?.code).toBe("forbidden-origin");
  },
);
