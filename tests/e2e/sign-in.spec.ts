import { test } from "@playwright/test";
import { expect, expectAccessible, newAccount } from "./fixtures";

test("an account is created, signed out of and signed back in to", async ({ page, request, baseURL }) => {
  // With an owner in place the page starts the same way, whichever test runs first.
  await request.post("/api/auth/sign-up/email", { data: newAccount(), headers: { origin: baseURL ?? "" } });
  const { email, password } = newAccount();
  const submit = async (name: string, typedPassword: string) => {
    await page.getByLabel("Email").fill(email);
    await page.getByLabel("Password").fill(typedPassword);
    await page.getByRole("button", { name, exact: true }).click();
  };

  await page.goto("/settings");
  await expect(page).toHaveURL("/sign-in");
  await page.getByRole("button", { name: "Create an account" }).click();
  await submit("Create account", password);
  await expect(page).toHaveURL("/");

  await page.goto("/settings");
  await expect(page.getByText("Nothing learned yet")).toBeVisible();
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(page).toHaveURL("/sign-in");

  await submit("Sign in", "not the password");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("do not match");
  await expectAccessible(page);
  await submit("Sign in", password);
  await expect(page).toHaveURL("/");
});

test("an unknown address leads back to the app", async ({ page }) => {
  const response = await page.goto("/no-such-page");
  expect(response?.status()).toBe(404);
  await expect(page.getByRole("link", { name: "Back to your applications" })).toHaveAttribute("href", "/");
  await expectAccessible(page);
});
