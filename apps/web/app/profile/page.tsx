import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { Profile } from "@/components/profile/profile";
import { AccountPage } from "@/components/shell/account-page";
import { currentUser } from "@/lib/session";

export const metadata: Metadata = { title: "Profile" };

export default async function ProfilePage() {
  const user = await currentUser();
  if (!user) redirect("/sign-in");
  return (
    <AccountPage
      userId={user.id}
      title="Profile"
      lead="Your drafts are written from these facts, and checked against them."
    >
      <Profile />
    </AccountPage>
  );
}
