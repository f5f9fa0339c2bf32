/** Words that posts and resumes use for the same kind of work in any trade. Never names of tools or credentials. */
export const NEAR_SYNONYMS = `
  lead leader leadership manage supervise supervisor supervisory oversee direct charge
  train trainer teach teacher coach mentor tutor instruct onboard induct
  build create develop design launch establish implement introduce
  improve optimize streamline enhance upgrade tune
  reduce cut lower decrease save drop
  increase grow growth raise boost expand lift
  customer client guest shopper patron consumer
  student pupil learner trainee apprentice
  team staff crew colleague employee personnel
  analyze analyst analytics analytical investigate evaluate assess research
  report dashboard metric kpi
  write writer draft author edit document
  present presenter explain speak communicate brief
  plan schedule coordinate organize arrange allocate
  rota roster schedule shift timetable
  repair fix maintain maintenance troubleshoot debug diagnose
  install fit assemble commission
  sell sale upsell revenue
  retain retention keep renew renewal repeat loyalty
  complaint escalation dispute grievance conflict
  resolve solve handle settle
  budget cost spend expense forecast
  finance financial accountant bookkeeping ledger
  invoice billing payment payout payable receivable refund
  discrepancy error mistake defect fault
  audit inspect check review verify test
  compliance regulation regulatory policy legislation
  safety hazard risk incident accident
  stock inventory warehouse stockroom
  logistics freight shipment shipping delivery transport carrier
  supplier vendor contractor subcontractor
  buy purchase procure procurement
  hire recruit recruitment interview
  collaborate partner liaise cooperate teamwork
  support assist help
  administration administrative admin clerical office secretarial
  store shop retail
  restaurant hospitality catering hotel cafe
  kitchen cook chef culinary
  medicine medication drug
  hospital ward clinic clinical
  school classroom
  software backend frontend developer programmer
  fast speed latency performance
  marketing campaign advertising promotion
  fundraising donor donation grant
  clean cleaner janitorial custodial housekeeping
`;
