"use client";

import { Button } from "@sincerely/ui/button";
import { Card, CardContent, CardDescription, CardHeader, CardTitle } from "@sincerely/ui/card";
import { Code } from "@sincerely/ui/code";
import { Field } from "@sincerely/ui/field";
import { Spinner } from "@sincerely/ui/spinner";
import { type FormEvent, useState, useSyncExternalStore } from "react";
import { RequestError } from "@/components/shell/request-error";
import { useRequest } from "@/components/shell/use-request";
import { authClient, requireSuccess } from "@/lib/auth-client";

const MIN_PASSWORD_LENGTH = 8;

const WORDING = {
  first: {
    title: "Create your account",
    lead: "You are the first here, so this account will be the owner. The email is only your sign-in name: no mail is sent.",
    action: "Create account",
  },
  create: {
    title: "Create your account",
    lead: "The email is only your sign-in name: no mail is sent.",
    action: "Create account",
  },
  "sign-in": { title: "Welcome back", lead: "Sign in to carry on with your applications.", action: "Sign in" },
};

type SignInFormProps = { open: boolean; first: boolean; needsToken: boolean };

export function SignInForm({ open, first, needsToken }: SignInFormProps) {
  const [mode, setMode] = useState<keyof typeof WORDING>(first ? "first" : "sign-in");
  const creating = mode !== "sign-in";
  const hydrated = useHydrated();
  return (
    <>
      <Card className="py-6">
        <CardHeader className="px-6">
          <CardTitle className="text-xl">{WORDING[mode].title}</CardTitle>
          <CardDescription>{WORDING[mode].lead}</CardDescription>
        </CardHeader>
        <CardContent className="px-6">
          <Credentials
            key={mode}
            creating={creating}
            needsToken={creating && needsToken}
            action={WORDING[mode].action}
          />
        </CardContent>
      </Card>
      {!open && (
        <p className="px-6 text-center text-muted-foreground text-sm leading-relaxed">
          Sign-up is closed, because this copy of Sincerely has its owner. They can let others join by starting it with{" "}
          <Code>SINCERELY_ALLOW_SIGNUP=true</Code>.
        </p>
      )}
      {open && !first && (
        <p className="text-center text-muted-foreground text-sm">
          {creating ? "Already have an account?" : "New here?"}
          <Button
            variant="link"
            className="px-1.5"
            disabled={!hydrated}
            onClick={() => setMode(creating ? "sign-in" : "create")}
          >
            {creating ? "Sign in instead" : "Create an account"}
          </Button>
        </p>
      )}
    </>
  );
}

const subscribeToNothing = () => () => {};

/** Until the page's script runs, a button would do nothing and the browser would submit the form by itself. */
const useHydrated = () =>
  useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );

function Credentials({ creating, needsToken, action }: { creating: boolean; needsToken: boolean; action: string }) {
  const { run, pending, error } = useRequest();
  const [leaving, setLeaving] = useState(false);
  const hydrated = useHydrated();

  async function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const read = (name: string) => String(form.get(name) ?? "");
    const credentials = { email: read("email"), password: read("password") };
    const headers: Record<string, string> = needsToken ? { "x-setup-token": encodeURI(read("token").trim()) } : {};
    // Letters are signed with the name on the resume, so the account needs none.
    const call = creating
      ? authClient.signUp.email({ ...credentials, name: "" }, { headers })
      : authClient.signIn.email(credentials);
    if (!(await run(() => requireSuccess(call)))) return;
    setLeaving(true);
    window.location.replace("/");
  }

  return (
    <form method="post" onSubmit={submit} className="grid gap-4">
      <Field label="Email" name="email" type="email" autoComplete="username" required autoFocus />
      <Field
        label="Password"
        name="password"
        type="password"
        required
        autoComplete={creating ? "new-password" : "current-password"}
        minLength={creating ? MIN_PASSWORD_LENGTH : undefined}
        hint={creating ? `At least ${MIN_PASSWORD_LENGTH} characters.` : undefined}
      />
      {needsToken && (
        <Field
          label="Setup token"
          name="token"
          required
          autoComplete="off"
          spellCheck={false}
          hint="Printed in the terminal when Sincerely started. It shows that you are the one who set it up."
        />
      )}
      <RequestError error={error} />
      <Button type="submit" size="lg" disabled={!hydrated || pending || leaving}>
        {(pending || leaving) && <Spinner />}
        {action}
      </Button>
    </form>
  );
}
