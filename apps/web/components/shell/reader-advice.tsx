import { use } from "react";
import { IsOwner } from "./owner";
import { SettingsLink } from "./settings-link";

/** How to get a draft checked for meaning, where nothing can. */
export function CheckingAdvice() {
  if (!use(IsOwner)) return "The owner of this install can add the reading models or connect a model to check it.";
  return (
    <>
      <SettingsLink section="local-models">The reading models</SettingsLink> or{" "}
      <SettingsLink section="model">a connected model</SettingsLink> can check it.
    </>
  );
}

/** The same for matching the post's requirements. */
export function MatchingAdvice() {
  if (!use(IsOwner)) return "The owner of this install can add the reading models, which match by meaning.";
  return (
    <>
      <SettingsLink section="local-models">The reading models</SettingsLink> match by meaning.
    </>
  );
}
