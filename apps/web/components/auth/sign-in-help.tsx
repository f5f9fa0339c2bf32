import { Code } from "@sincerely/ui/code";

export function SignInHelp({ signUpOpen }: { signUpOpen: boolean }) {
  return (
    <div className="grid gap-3 px-6 text-center text-muted-foreground text-sm leading-relaxed">
      {!signUpOpen && (
        <p>
          Sign-up is closed, because this copy of Sincerely has its owner. They can let others join by starting it with{" "}
          <Code>SINCERELY_ALLOW_SIGNUP=true</Code>.
        </p>
      )}
      <details>
        <summary className="mx-auto w-fit cursor-pointer rounded-sm py-1">Forgot your password?</summary>
        <p>
          Sincerely sends no mail. Whoever runs it can set a new password for you with{" "}
          <Code>sincerely reset-password EMAIL</Code>.
        </p>
      </details>
    </div>
  );
}
