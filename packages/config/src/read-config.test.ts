import { describe, expect, it } from "vitest";
import { readConfig } from "./read-config";

describe("readConfig", () => {
  it("needs no setting, and takes an empty one as unset", () => {
    const defaults = {
      host: "127.0.0.1",
      port: 8443,
      url: "http://localhost:8443",
      databaseUrl: null,
      allowSignUp: false,
    };
    expect(readConfig({})).toMatchObject({ ...defaults, model: null });
    expect(readConfig({ PORT: "", DATABASE_URL: " ", SINCERELY_MODEL: "" })).toEqual(readConfig({}));
  });

  it("derives the URL from the port, unless it is set", () => {
    expect(readConfig({ PORT: "9000" }).url).toBe("http://localhost:9000");
    expect(readConfig({ SINCERELY_URL: "https://Letters.example.com/" }).url).toBe("https://letters.example.com");
  });

  it("uses a model only when one is named", () => {
    expect(readConfig({ OPENAI_API_KEY: "key", OPENAI_BASE_URL: "nonsense" }).model).toBeNull();
    expect(readConfig({ SINCERELY_MODEL: "small", OPENAI_BASE_URL: "http://localhost:1234/v1" }).model).toEqual({
      id: "small",
      baseUrl: "http://localhost:1234/v1",
      apiKey: null,
    });
  });

  it("changes only the rate limits that are named", () => {
    expect(readConfig({ SINCERELY_RATE_LIMITS: "model=3, sign-in=2" }).rateLimits).toEqual({
      ...readConfig({}).rateLimits,
      model: 3,
      "sign-in": 2,
    });
  });

  it.each([
    ["PORT", "eighty"],
    ["PORT", "70000"],
    ["SINCERELY_HOST", "http://localhost"],
    ["SINCERELY_URL", "letters.example.org"],
    ["SINCERELY_URL", "https://example.org/letters"],
    ["DATABASE_URL", "mysql://me:password@localhost/db"],
    ["SINCERELY_SECRET", "hunter2"],
    ["SINCERELY_ALLOW_SIGNUP", "maybe"],
    ["SINCERELY_RATE_LIMITS", "constructor=5"],
    ["SINCERELY_RATE_LIMITS", "model=0"],
    ["OPENAI_BASE_URL", "localhost:1234"],
  ])("names %s when it is %s, without repeating the value", (name, value) => {
    const read = () => readConfig({ SINCERELY_MODEL: "small", [name]: value });
    expect(read).toThrow(
      expect.objectContaining({ code: "bad-setting", message: expect.stringContaining(`${name} must`) }),
    );
    expect(read).not.toThrow(value);
  });
});

it("turns Langfuse on only with both keys", () => {
  const keys = { LANGFUSE_PUBLIC_KEY: "pk", LANGFUSE_SECRET_KEY: "sk" };
  expect(readConfig({ ...keys, LANGFUSE_SECRET_KEY: " ", LANGFUSE_BASE_URL: "nonsense" }).langfuse).toBeNull();
  expect(readConfig({ ...keys, LANGFUSE_BASE_URL: "http://localhost:3000/" }).langfuse).toEqual({
    publicKey: "pk",
    secretKey: "sk",
    baseUrl: "http://localhost:3000",
  });
  expect(() => readConfig({ ...keys, LANGFUSE_BASE_URL: "nonsense" })).toThrow("LANGFUSE_BASE_URL must be");
});
