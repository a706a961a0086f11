import { strToU8, zipSync } from 'fflate';

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** An .xlsx file. A sheet is its rows, or the XML of its rows. */
export function workbook(sheets: Record<string, (string | number)[][] | string>, hidden: string[] = []): Buffer {
  const strings: string[] = [];
  const cell = (value: string | number, place: string) =>
    typeof value === 'number'
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="s"><v>${strings.push(value) - 1}</v></c>`;
  const row = (cells: (string | number)[], at: number) =>
    `<row r="${at + 1}">${cells.map((value, column) => cell(value, `${'ABCDEFG'[column]}${at + 1}`)).join('')}</row>`;
  const files: Record<string, string> = {};
  let [names, links] = ['', `<Relationship Id="s" Type="${RELATIONS}/sharedStrings" Target="sharedStrings.xml"/>`];
  for (const [at, [name, rows]] of Object.entries(sheets).entries()) {
    const data = typeof rows === 'string' ? rows : rows.map(row).join('');
    files[`xl/worksheets/sheet${at + 1}.xml`] =
      `<worksheet ${MAIN} xmlns:r="${RELATIONS}"><sheetData>${data}</sheetData></worksheet>`;
    names += `<sheet name="${name}" sheetId="${at + 1}" state="${hidden.includes(name) ? 'hidden' : 'visible'}" r:id="r${at}"/>`;
    links += `<Relationship Id="r${at}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${at + 1}.xml"/>`;
  }
  files['xl/workbook.xml'] = `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${names}</sheets></workbook>`;
  const part = (name: string, type: string) =>
    `<Override PartName="/xl/${name}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
  const parts = part('workbook', 'sheet.main') + part('sharedStrings', 'sharedStrings') + part('styles', 'styles');
  files['[Content_Types].xml'] =
    `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">${parts}</Types>`;
  // Style 1 is a percentage, and style 2 a time of day.
  const styles = [0, 9, 20].map((format) => `<xf numFmtId="${format}"/>`).join('');
  files['xl/styles.xml'] = `<styleSheet ${MAIN}><cellXfs>${styles}</cellXfs></styleSheet>`;
  files['xl/_rels/workbook.xml.rels'] = `<Relationships>${links}</Relationships>`;
  files['xl/sharedStrings.xml'] = `<sst ${MAIN}>${strings.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`;
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)]))));
}
