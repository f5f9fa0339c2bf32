import { wordSet } from "@sincerely/english";

/** Postal codes of the states and provinces of the US, Canada and Australia, and common country codes. */
export const REGION_CODES = wordSet(`
  AL AK AZ AR CA CO CT DE DC FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC ND OH OK OR PA
  PR RI SC SD TN TX UT VT VA WA WV WI WY AB BC MB NB NL NS ON PE QC SK NSW VIC QLD TAS ACT NT UK US USA UAE NZ
`);

/** States, provinces and counties. Countries come from the platform's own list. */
export const REGIONS = wordSet(`
  alabama alaska arizona arkansas california colorado connecticut delaware florida georgia hawaii idaho illinois indiana
  iowa kansas kentucky louisiana maine maryland massachusetts michigan minnesota mississippi missouri montana nebraska
  nevada new_hampshire new_jersey new_mexico new_york north_carolina north_dakota ohio oklahoma oregon pennsylvania
  rhode_island south_carolina south_dakota tennessee texas utah vermont virginia washington west_virginia wisconsin
  wyoming alberta british_columbia manitoba nova_scotia ontario quebec saskatchewan new_south_wales queensland victoria
  tasmania england scotland wales northern_ireland cornwall cumbria devon dorset essex greater_manchester kent
  merseyside norfolk somerset suffolk surrey east_sussex west_sussex west_midlands karnataka maharashtra tamil_nadu
  turkey czech_republic the_netherlands
`);

/** What stands where a place would. */
export const WAYS_OF_WORKING = wordSet("remote hybrid on-site onsite nyc");
