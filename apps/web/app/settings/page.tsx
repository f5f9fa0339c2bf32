import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { LocalModelsCard } from "@/components/settings/local-models-card";
import { ModelCard } from "@/components/settings/model-card";
import { PreferencesCard, ProofreadingCard } from "@/components/settings/preferences-card";
import { SettingsSections } from "@/components/settings/settings-sections";
import { WordingCard } from "@/components/settings/wording-card";
import { WritingStyleCard } from "@/components/settings/writing-style-card";
import { YourDataCard } from "@/components/settings/your-data-card";
import { AccountPage } from "@/components/shell/account-page";
import { currentUser, ownsInstall } from "@/lib/session";

export const metadata: Metadata = { title: "Settings" };

export default async function SettingsPage() {
  const user = await currentUser();
  if (!user) redirect("/sign-in");
  const isOwner = await ownsInstall(user.id);
  return (
    <AccountPage userId={user.id} title="Settings" lead={`Signed in as ${user.email}`}>
      <SettingsSections
        sections={[
          { id: "style", label: "Writing style", card: <WritingStyleCard /> },
          { id: "wording", label: "Your wording", card: <WordingCard /> },
          { id: "preferences", label: "Preferences", card: <PreferencesCard /> },
          { id: "proofreading", label: "Proofreading", card: <ProofreadingCard /> },
          { id: "model", label: "Model", card: <ModelCard /> },
          ...(isOwner ? [{ id: "local-models", label: "Local models", card: <LocalModelsCard /> }] : []),
          { id: "data", label: "Your data", card: <YourDataCard ownsInstall={isOwner} /> },
        ]}
      />
    </AccountPage>
  );
}
