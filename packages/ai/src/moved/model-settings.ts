// Released under `@sincerely/ai/model-settings`, and since moved. Import them from their homes.

export {
  type ConnectionReport,
  chooseBuiltInWriter,
  chooseModel,
  chosenModel,
  listServerModels,
  type ModelSettingsView,
  modelChoiceSchema,
  type SavedModelView,
  serverChoiceSchema,
  testModel,
  viewModelSettings,
} from "@sincerely/workspace";
