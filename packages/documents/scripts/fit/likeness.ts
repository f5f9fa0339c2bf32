import { loadChain } from "@sincerely/labelling";
import { seeded, trainer } from "@sincerely/labelling/fitting";
import {
  type Liken,
  type Look,
  likenessFeatures,
  likenWith,
  remembering,
  SECTION_KINDS,
} from "../../src/labelling/likeness";
import towns from "../../src/names/towns.json";
import { foldOf, type Pools } from "../corpus/content";

const FOLDS = 5;
const SETTINGS = { epochs: 5, runs: 2, fewest: 1, dropout: 0.2, least: 0.15 };

/**
 * Also gives a likeness that has never seen the text it is asked about. The other models are fitted on that one, or they
 * would learn to trust it more than it deserves on a new resume.
 */
export function fitLikeness(pools: Pools) {
  const { shuffle, between } = seeded(1);
  const clipped = (text: string) => {
    const words = text.split(" ");
    const from = between(0, 1) && between(0, words.length - 2);
    return words.slice(from, from + between(3, 9)).join(" ");
  };
  const prose = [...pools.achievements, ...pools.summaries];
  const named = new Set(
    [...pools.titles, ...pools.employers, ...pools.skills, ...pools.headings.map(([, text]) => text)].map((text) =>
      text.toLowerCase(),
    ),
  );
  const texts: [Look, readonly string[]][] = [
    ["title", pools.titles],
    ["employer", [...pools.employers, ...pools.schools, ...pools.bodies]],
    [
      "place",
      [
        ...pools.places,
        ...pools.places.flatMap((place) => place.split(", ")),
        ...shuffle(towns.names.split(",")).slice(0, 600),
      ],
    ],
    ["person", pools.people],
    ["department", pools.departments],
    ["study", pools.degrees],
    ["skill", pools.skills],
    ["prose", [...prose, ...prose.map(clipped)]],
    [
      "aside",
      [...pools.asides, ...pools.labels, ...pools.capitalised.filter((text) => !named.has(text.toLowerCase()))],
    ],
    ...SECTION_KINDS.map((kind): [Look, string[]] => [
      `#${kind}`,
      pools.headings.flatMap(([own, text]) => (own === kind ? [text, text] : [])),
    ]),
  ];
  const model = trainer(texts.map(([look]) => look));
  for (const [look, own] of texts) {
    for (const text of own) {
      const cased = [
        text,
        ...(between(0, 2) === 0 ? [text.toUpperCase()] : []),
        ...(between(0, 11) === 0 ? [text.toLowerCase()] : []),
      ];
      // The usual headings are no news in a new resume, so every fold keeps them.
      const isUsual =
        look.startsWith("#") && own.filter((other) => other.toLowerCase() === text.toLowerCase()).length > 4;
      for (const one of cased)
        model.add({
          features: [[...new Set(likenessFeatures(one))]],
          labels: [look],
          source: isUsual ? FOLDS : foldOf(text, FOLDS),
        });
    }
  }
  const folds = Array.from({ length: FOLDS }, (_, fold) =>
    likenWith(loadChain(model.fit(SETTINGS, (source) => source !== fold))),
  );
  const unseen: Liken = (text) => (folds[foldOf(text, FOLDS)] as Liken)(text);
  return { weights: model.fit(SETTINGS), unseen: () => remembering(unseen) };
}
