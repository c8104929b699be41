// Loaded on first use, so that launch does not pay for the parsers.
export { logCsvOf } from './csv';
export { houseRulesOf } from './house-rules';
export { markdownOf } from './markdown';
export { gather } from './sources';
export { spreadsheetOf } from './spreadsheet';
export { statBlocksOf } from './stat-block-export';
export { importOf, peopleOfHaul, previewOfHaul } from './take-in';
