import { expect, it } from "vitest";
import { loadChain, loadChooser } from "../chain";
import { fitChooser, trainer } from "./train";

it("learns from a label's neighbour what its own features do not show", () => {
  const model = trainer(["item", "entry"]);
  for (let at = 0; at < 50; at++) {
    model.add({ features: [["bullet"], ["plain"]], labels: ["item", "item"] });
    model.add({ features: [["dates"], ["plain"]], labels: ["entry", "entry"] });
  }
  const chain = loadChain(model.fit({ epochs: 3, fewest: 1, dropout: 0, least: 0.05 }));
  expect([chain([["bullet"], ["plain"]]).labels, chain([["dates"], ["plain"]]).labels]).toEqual([
    ["item", "item"],
    ["entry", "entry"],
  ]);
});

it("learns which rival wins", () => {
  const examples = Array.from({ length: 40 }, (_, source) => ({ rivals: [["footer"], ["header"]], right: 1, source }));
  expect(loadChooser(fitChooser(examples, 1))([["header"], ["footer"]])[0]).toBeGreaterThan(0.8);
});
