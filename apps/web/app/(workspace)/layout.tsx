import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { UnsavedText } from "@/components/shell/unsaved-text";
import { Workspace } from "@/components/workspace/workspace";
import { currentUser, ownsInstall } from "@/lib/session";

/** The screen lives in the layout so that a chat keeps streaming while its address changes to a new application's. */
export default async function WorkspaceLayout({ children }: { children: ReactNode }) {
  const user = await currentUser();
  if (!user) redirect("/sign-in");
  return (
    <>
      <UnsavedText userId={user.id} />
      <Workspace isOwner={await ownsInstall(user.id)} />
      {children}
    </>
  );
}
