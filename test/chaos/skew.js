// Loaded ahead of a node whose machine is to have the wrong date. SIGUSR2 says that the file holds another error.

import { existsSync, readFileSync } from 'node:fs';

const file = process.env.CLOCK_SKEW_FILE;
const read = () => (existsSync(file) ? Number(readFileSync(file, 'utf8')) : 0);
let skew = read();
process.on('SIGUSR2', () => {
  skew = read();
});

const now = Date.now;
Date.now = () => now() + skew;
