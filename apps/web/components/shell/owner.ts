import { createContext } from "react";

/** Whether the user owns this install, and so can add models in Settings. */
export const IsOwner = createContext(false);
