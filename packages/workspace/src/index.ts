export { deleteAccount } from "./account/delete-account";
export { exportData } from "./account/export-data";
export { MAX_DATA_FILE_BYTES } from "./account/file/data-file";
export { type ImportReport, importData } from "./account/import-data";
export {
  changeApplication,
  MAX_ANSWER_CHARACTERS,
  removeApplication,
  requireApplication,
  requireDraft,
  savePost,
  withApplication,
} from "./applications/applications";
export { correctFact, factCorrectionSchema } from "./applications/correct-fact";
export type { PlanEdit } from "./applications/plan-edit";
export { answerSchema, applyPlanEdit, planEditSchema, requireFact, withReply } from "./applications/plan-edit";
export type * from "./applications/tool-results";
export { addVouch, removeVouch } from "./applications/vouches";
export type { ConnectionReport } from "./model-settings/choose-model";
export { chooseBuiltInWriter, chooseModel, listServerModels, testModel } from "./model-settings/choose-model";
export type { ModelSettingsView, SavedModelView } from "./model-settings/chosen-model";
export { chosenModel, modelChoiceSchema, serverChoiceSchema, viewModelSettings } from "./model-settings/chosen-model";
export { digestOf } from "./profile/approval-digest";
export { type CutView, loadCuts, viewCuts } from "./profile/cuts";
export { addNote, editNote, MAX_STORY_CHARACTERS, noteTextSchema, removeNote, storyTextSchema } from "./profile/notes";
export { type PreferenceChange, preferenceChangeSchema, preferencesSchema, withNeverUsed } from "./profile/preferences";
export { listAllFacts, loadMaterial, type ProfileView, viewProfile } from "./profile/profile";
export { correctResume, importResume, removeResume } from "./profile/resumes";
export { MAX_WORDING_CHARACTERS, MAX_WORDINGS, removeWording, requireWording, saveWordings } from "./profile/wordings";
export { required } from "./stored/required";
