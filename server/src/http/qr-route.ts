import type { RequestHandler } from 'express';
import { encode } from 'uqr';
import { z } from 'zod';
import { readInput } from './json-route.ts';
import { reply } from './reply.ts';

// Encoding takes longer the longer the text, and Parlor's own links are short.
const query = z.object({ link: z.string().regex(/^https?:\/\/[!-~]{1,300}$/, 'not a link of up to 300 characters') });

/** Dark on white in every theme: many cameras cannot read it the other way round. */
export const qrRoute: RequestHandler = (request, response) => {
  const read = readInput(query, request.query);
  if (!read.ok) return reply(response, read);
  const { size, data } = encode(read.input.link, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  const picture = `<rect width="${size}" height="${size}" fill="#fff"/><path d="${squares.join('')}" fill="#1f1a24"/>`;
  response.set('Cache-Control', 'private, max-age=86400').type('svg');
  response.send(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges">${picture}</svg>`,
  );
};
