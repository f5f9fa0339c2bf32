import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Workspace } from "@/components/workspace/workspace";
import { currentUser } from "@/lib/session";

/** The screen lives in the layout so that a chat keeps streaming while its address changes to a new application's. */
export default async function WorkspaceLayout({ children }: { children: ReactNode }) {
  if (!(await currentUser())) redirect("/sign-in");
  return (
    <>
      <Workspace />
      {children}
    </>
  );
}
