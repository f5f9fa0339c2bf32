import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { SignInForm } from "./sign-in-form";

const render = (state) => renderToStaticMarkup(<SignInForm open first={false} needsToken={false} {...state} />);

test("the first visitor is asked to create the owner's account", () => {
  expect(render({ first: true })).toContain("this account will be the owner");
});

test("the setup token is asked for only when it is needed", () => {
  expect(render({ first: true })).not.toContain("Setup token");
  expect(render({ first: true, needsToken: true })).toContain("Setup token");
});

test("closed sign-up is explained instead of offered", () => {
  expect(render({})).toContain("Create an account");
  expect(render({ open: false })).not.toContain("Create an account");
  expect(render({ open: false })).toContain("SINCERELY_ALLOW_SIGNUP=true");
});
