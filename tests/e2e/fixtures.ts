import { randomUUID } from "node:crypto";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";

export type Account = { name: string; email: string; password: string };

export const newAccount = (): Account => ({
  name: "Test Account",
  email: `${randomUUID()}@example.com`,
  password: randomUUID(),
});

/** Here `page` is signed in to a fresh `account` and not yet on any address. An uncaught error or blocked content fails the test. */
export const test = base.extend<{ account: Account }>({
  account: async ({ context, baseURL }, use) => {
    const account = newAccount();
    const headers = { origin: baseURL ?? "" };
    await expect(await context.request.post("/api/auth/sign-up/email", { data: account, headers })).toBeOK();
    await use(account);
  },
  page: async ({ page, account: _signedIn }, use) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    page.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && errors.push(new Error(line.text())));
    // A refusal that a library catches never reaches the console.
    await page.addInitScript(() =>
      addEventListener("securitypolicyviolation", ({ blockedURI, sourceFile }) =>
        reportError(new Error(`The content security policy blocked ${blockedURI} in ${sourceFile}`)),
      ),
    );
    await use(page);
    expect(errors).toEqual([]);
  },
});

// All of axe's default rules, and the one of WCAG 2.2 that it leaves off.
const AXE_OPTIONS = { rules: { "target-size": { enabled: true } } };

/** Audits the page as it stands, in dark and in light. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    // Contrast measured halfway through a change of colour means nothing.
    await page.waitForFunction(() => !document.getAnimations().some((running) => running instanceof CSSTransition));
    const { violations } = await new AxeBuilder({ page }).options(AXE_OPTIONS).analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect(found, `accessibility in ${colorScheme}`).toEqual([]);
  }
}

export { expect };
