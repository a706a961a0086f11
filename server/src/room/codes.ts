import { CODE_LETTERS, MAX_CODE_LENGTH, MIN_CODE_LENGTH } from '@parlor/shared/code';
import type { Random } from '../game/random.ts';

// Consonants alone still spell these to anyone who texts.
const RUDE =
  /F[CK]K|FCK|FK[NRD]|FVC|FXC|SHT|SHX|CNT|KNT|CVN|D[CK]K|DVK|CCK|PSS|PRN|TWT|TTS|FG[GT]|NG[GR]|KKK|WTF|STF|GTF|FFS|FML|KYS|KMS|SLT|WHR|BTCH|BCH|WNK|JZZ|CLT|RTRD|SPZ|DMN|CRP|SX|XXX|NZ|HTLR|BDSM|MLF|PNS|VGN|SCK|BLLS|BJ|KK/;
const TRIES_PER_LENGTH = 3;

/** Codes to try in turn. They grow only when the short ones keep turning out to be taken. */
export function* candidateCodes(random: Random): Generator<string> {
  const letters = [...CODE_LETTERS];
  for (let length = MIN_CODE_LENGTH; length <= MAX_CODE_LENGTH; length++) {
    for (let tries = 0; tries < TRIES_PER_LENGTH; ) {
      const code = Array.from({ length }, () => random.pick(letters)).join('');
      if (RUDE.test(code)) continue;
      tries++;
      yield code;
    }
  }
}
