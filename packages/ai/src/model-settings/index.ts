export { type ConnectionReport, chooseBuiltInWriter, chooseModel, listServerModels, testModel } from "./choose-model";
export { chosenModel, type ModelSettingsView, type SavedModelView, viewModelSettings } from "./chosen-model";
export { modelChoiceSchema, serverChoiceSchema } from "./model-choice";
