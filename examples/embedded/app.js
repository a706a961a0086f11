// A club's site with a login of its own, Parlor under /games, and a page of its members' results.

import { randomBytes } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import cookieSession from 'cookie-session';
import escapeHtml from 'escape-html';
import express from 'express';
import { createParlor } from 'parlor';

const { PORT = 3000, DATA_DIR = 'data', CLUB_PASSWORD = randomBytes(6).toString('hex') } = process.env;
const MEMBERS = new Map([
  ['1', 'Ann'],
  ['2', 'Ben'],
]);

const app = express();
const server = createServer(app);
app.use(cookieSession({ name: 'club', secret: randomBytes(32).toString('hex'), sameSite: 'lax' }));

const parlor = await createParlor({
  server,
  basePath: '/games',
  dataDir: DATA_DIR,
  siteName: 'The Word Club',
  signup: 'closed',
  hosting: 'accounts',
  authenticate: ({ session }) => (MEMBERS.has(session.id) ? { id: session.id, name: MEMBERS.get(session.id) } : null),
});

// A match can come twice, so it is kept by its id. Parlor lets go of it once the listener has returned.
const file = join(DATA_DIR, 'results.jsonl');
const saved = existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n').map(JSON.parse) : [];
const results = new Map(saved.map((match) => [match.id, match]));
parlor.on('matchFinished', (match) => {
  appendFileSync(file, `${JSON.stringify(match)}\n`);
  results.set(match.id, match);
});

// After the session, which `authenticate` reads, and before any body parser.
app.use(parlor.handler);
app.use(express.urlencoded());

const page = (title, body) =>
  `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>${title}</title>
   <main style="font: 1.1rem/1.6 system-ui; max-width: 30rem; margin: 2rem auto"><h1>${title}</h1>${body}</main>`;

app.get('/', ({ session }, response) => {
  const options = [...MEMBERS].map(([id, name]) => `<option value="${id}">${name}</option>`).join('');
  const body = MEMBERS.has(session.id)
    ? `<p>Hello, ${MEMBERS.get(session.id)}. <a href="/games/">Play</a> or see the <a href="/results">results</a>.</p>
       <form method="post" action="/logout"><button>Log out</button></form>`
    : `<form method="post" action="/login"><p><label>Member <select name="id">${options}</select></label></p>
       <p><label>Password <input name="password" type="password"></label></p><button>Log in</button></form>`;
  response.send(page('The Word Club', body));
});

app.post('/login', ({ body, session }, response) => {
  if (body?.password !== CLUB_PASSWORD)
    return response.status(401).send(page('Wrong password', '<a href="/">Back</a>'));
  session.id = body.id;
  response.redirect('/');
});

app.post('/logout', (request, response) => {
  request.session = null;
  response.redirect('/');
});

app.get('/results', ({ session }, response) => {
  if (!MEMBERS.has(session.id)) return response.redirect('/');
  const line = ({ name, login, points }) => `${login ? `${MEMBERS.get(login.subject)} (member)` : name}: ${points}`;
  const items = [...results.values()].map(({ game, players }) => `${game}: ${players.map(line).join(', ')}`);
  response.send(page('Results', `<ul>${items.map((item) => `<li>${escapeHtml(item)}</li>`).join('')}</ul>`));
});

server.listen(PORT, '127.0.0.1', () => {
  console.log(`The club is at http://127.0.0.1:${server.address().port}/ and its password is ${CLUB_PASSWORD}`);
});
process.once('SIGTERM', () => parlor.close().then(() => process.exit()));
