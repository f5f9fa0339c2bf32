import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { SignInForm } from "@/components/auth/sign-in-form";
import { Wordmark } from "@/components/shell/wordmark";
import { currentUser, signUpState } from "@/lib/session";

export const metadata: Metadata = { title: "Sign in" };

export default async function SignInPage() {
  if (await currentUser()) redirect("/");
  const signUp = await signUpState();
  return (
    <main className="mx-auto flex min-h-dvh max-w-md flex-col justify-center gap-4 px-4 py-10">
      <div className="mb-4 grid gap-2 text-center">
        <h1>
          <Wordmark className="text-5xl" />
        </h1>
        <p className="text-balance font-serif text-lg text-muted-foreground">
          Cover letters that sound like you, checked against your resume.
        </p>
      </div>
      <SignInForm {...signUp} />
    </main>
  );
}
