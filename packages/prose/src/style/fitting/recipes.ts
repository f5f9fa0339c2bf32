import { formalityFeatures, politenessFeatures } from "../tone/features";
import type { Recipe } from "./fit-table";

/** The penalties were chosen by cross-validation. The counts of n-grams keep the two tables under 150 kB. */
export const RECIPES = {
  formality: {
    features: formalityFeatures,
    penalty: 4,
    grams: 9000,
    credit:
      "Fitted on crowd workers' formality ratings, collected by Pavlick and Tetreault (TACL 2016) and Lahiri (2015). CC BY 3.0.",
  },
  politeness: {
    features: politenessFeatures,
    penalty: 2,
    grams: 7000,
    credit:
      "Fitted on crowd workers' politeness ratings, collected by Danescu-Niculescu-Mizil et al. (ACL 2013). CC BY 4.0.",
  },
} satisfies Record<string, Recipe>;
