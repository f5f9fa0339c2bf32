/**
 * Everyday words of work that can stand for one another in a retelling, one group a line. They are looser than
 * synonyms, since a sentence is only asked to be about the same deed. A word may sit in several groups.
 */
export const PARAPHRASES = `
  build create develop design make produce construct write author draft devise engineer assemble compose craft code
  start launch begin introduce establish found initiate open create implement institute pioneer adopt rollout roll setup
  lead manage run head direct oversee supervise coordinate chair charge command steer own organise operate administer
  organise arrange plan schedule coordinate book prepare host stage
  help assist support aid contribute participate
  reduce cut lower decrease drop fall shrink trim shorten slash decline halve save fewer lessen minimise curb eliminate
  increase raise grow boost lift rise climb expand double triple gain improve jump extend
  improve enhance strengthen optimise streamline refine upgrade tune simplify speed accelerate faster
  rewrite redesign overhaul revamp rework rebuild revise restructure reorganise refresh update modernise renovate redo
  move migrate transfer shift switch convert transition port relocate replace swap change
  teach train coach mentor tutor instruct educate guide onboard induct supervise lesson class workshop course session
  check verify validate audit inspect review test confirm examine assess evaluate screen proofread trial try pilot
  find identify discover uncover detect spot catch trace locate diagnose notice flag reveal troubleshoot
  fix repair resolve solve correct mend restore troubleshoot debug service remedy settle
  handle deal manage process resolve address respond answer field reply
  maintain keep upkeep service preserve sustain update
  care look tend nurse attend treat support
  gather collect compile assemble capture obtain source pull
  analyse analysis study research investigate examine explore model dig
  compare match reconcile balance
  present explain communicate brief report speak talk pitch demonstrate share describe
  document record log note file register minute chart write paperwork
  monitor track watch observe follow measure
  clean tidy cleanse scrub sanitise wash clear
  install fit mount wire connect commission erect lay
  deliver ship send dispatch release deploy publish distribute issue transport haul carry
  sell sale revenue turnover income takings earn generate
  buy purchase order procure source
  negotiate bargain agree secure renegotiate
  win earn receive award secure gain land obtain name
  hire recruit interview staff
  enrol signup sign register recruit subscribe admit
  allocate assign deploy delegate distribute roster dispatch
  split break divide separate decompose
  combine merge consolidate integrate unify link connect
  automate script automatic manual
  retain keep retention loyalty repeat renew return
  renew refresh recertify
  collaborate partner liaise cooperate coordinate
  advise counsel consult recommend guide
  finish complete close conclude finalise
  prevent avoid stop block
  cook prepare bake
  drive operate
  edit revise proofread
  advertise market promote campaign publicity
  forecast predict project estimate projection
  graduate degree study qualify diploma
  staff employee colleague coworker worker personnel team crew workforce hire teammate people peer report member
  customer client account guest patron shopper buyer consumer user visitor diner cover subscriber member people reader
  patient resident client people
  student pupil learner child children kid youngster class teenager member people
  apprentice trainee junior intern newcomer beginner starter graduate recruit
  parent family families relative carer guardian caregiver
  manager leader leadership executive director management boss supervisor
  supplier vendor contractor subcontractor provider partner
  engineer developer programmer software
  doctor physician clinician consultant
  lawyer attorney solicitor counsel
  donor supporter funder sponsor giver
  store shop supermarket branch outlet location site premises
  facility plant factory site warehouse depot building
  home house residential domestic household dwelling unit apartment flat property
  business commercial company firm corporate enterprise
  region area district territory county
  department unit division team ward
  vehicle truck lorry van car fleet
  machine equipment machinery device tool
  system platform software application app tool service
  website site web online page digital
  program programme scheme initiative project campaign drive
  process procedure workflow routine protocol method step practice
  plan curriculum syllabus scheme strategy
  guide manual handbook documentation instruction runbook
  report summary dashboard update statement briefing
  data figure record information statistic metric
  cost spend expense expenditure bill budget outlay overhead price saving money
  invoice bill charge payment payable
  fund grant donation gift fundraise
  account book ledger bookkeeping finance
  pay payroll wage salary
  stock inventory warehouse supply goods merchandise product item
  order shipment delivery parcel package load consignment
  error mistake defect fault bug discrepancy inaccuracy wrong rework miss accuracy
  problem issue fault failure incident breakdown trouble outage downtime
  accident injury incident safety harm
  complaint escalation grievance dispute conflict unhappy
  request query enquiry inquiry question ticket call
  waste loss scrap shrink spoilage
  turnover attrition churn retention leave
  satisfaction rating score feedback review
  score mark grade result attainment pass proficiency
  exam test assessment examination
  attendance absence absenteeism
  schedule rota roster timetable calendar diary shift
  meeting conference session event gathering
  contract agreement deal lease terms
  rule regulation code standard compliance policy law
  case file matter caseload claim
  medication medicine drug dose prescription
  meal food dish menu dinner lunch breakfast mealtime cover
  email newsletter mail message
  phone telephone call
  article story post content copy
  wait delay queue late overdue backlog
  latency response speed slow delay
  duplicate twice double repeat
  night nightly overnight evening
  urgent emergency critical acute
  most highest top best first
  favourite favorite prefer enjoy
  fluent speak bilingual language conversational
  volunteer unpaid charity
  math maths mathematics numeracy
  read literacy
`;

/** Names for the same skill, one group a line. */
export const ALIASES = `
  javascript js
  typescript ts
  kubernetes k8s
  go golang
  postgresql postgres
  node nodejs
  react reactjs
  vue vuejs
  us usa american
  uk british
`;
