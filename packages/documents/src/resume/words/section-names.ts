import { wordSet } from "@sincerely/english";

export type SectionKind = "contact" | "summary" | "experience" | "volunteering" | "education" | "skills" | "other";

/** The word that decides a heading's kind. Where a heading has several, the earlier row wins. */
export const SECTION_WORDS: readonly (readonly [SectionKind, ReadonlySet<string>])[] = [
  ["volunteering", wordSet("volunteer volunteering voluntary involvement extracurricular extracurriculars")],
  ["other", wordSet("project projects")],
  ["education", wordSet("education educational schooling studies ausbildung formation educación formación")],
  [
    "skills",
    wordSet(
      "skills skill skillset competencies competences expertise proficiencies kenntnisse compétences habilidades",
    ),
  ],
  [
    "experience",
    wordSet(
      "experience experiences employment internships placements positions berufserfahrung expérience experiencia",
    ),
  ],
  ["summary", wordSet("summary profile objective objectives statement overview introduction profil perfil")],
  ["contact", wordSet("contact contacts profiles links kontakt contacto")],
  ["skills", wordSet("technologies tools strengths")],
  [
    "other",
    wordSet(`accomplishments achievements activities affiliations awards certificates certification certifications
      clearances conferences courses coursework credentials grants hobbies honors honours interests languages leadership
      licences licenses licensure memberships patents presentations publications referees references talks training`),
  ],
];

/** Words that go with those above and decide nothing. */
export const HEADING_FILLERS = wordSet(`
  abilities academic additional and areas background campus career clinical community computer core details executive
  hard highlights history industry info information invited it key laboral me my of on other personal previous prior
  profesional professional professionnelle qualifications recent record related relevant research selected soft teaching
  technical top work working
`);

/** Whole headings that no single word gives away. */
export const SECTION_PHRASES: readonly (readonly [SectionKind, ReadonlySet<string>])[] = [
  [
    "experience",
    wordSet(`work work_history career career_history job_history jobs positions positions_held professional_history
      professional_background appointments academic_appointments military military_service where_i_have_worked where_i've_worked
      what_i've_done what_i_have_done career_to_date roles previous_roles my_jobs past_jobs work_record experience_summary employment_summary`),
  ],
  ["summary", wordSet("about about_me bio who_i_am highlights career_highlights career_goal")],
  [
    "education",
    wordSet(
      "qualifications academic_background academic_qualifications academic_history academics school what_i_studied",
    ),
  ],
  ["skills", wordSet("tech_stack toolbox what_i_can_do")],
  ["contact", wordSet("personal_details personal_information personal_info personal_data details social_networks")],
  ["volunteering", wordSet("community_service")],
  ["other", wordSet("additional_information other_information professional_development open_source miscellaneous")],
];

/** Labels inside one position, above its bullets. */
export const POSITION_LABEL =
  /^(?:(?:key|main|major|selected|notable) )?(?:responsibilities|duties|achievements|accomplishments|highlights|contributions|results)(?: (?:and|&) \w+| included?)?:?$/i;

/** The top row of a table of jobs. */
export const COLUMN_LABELS =
  /^(?:(?:dates?|years?|period|role|position|(?:job )?title|employer|company|location|duties)(?:\t|$)){2,}$/i;
