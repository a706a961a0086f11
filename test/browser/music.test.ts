import { join } from 'node:path';
import { build } from 'esbuild';
import { expect } from 'vitest';
import { ROOT } from '../../scripts/root.ts';
import { createRoom, startMatch, test } from '../support/browser.ts';

/** Two of the page's beeps at their height, which may fall on the music's own peak. */
const BEEPS = 0.4;

test('rendered offline, every piece is easy to talk over and leaves room for the beeps', async ({ browser }) => {
  const { outputFiles } = await build({
    stdin: {
      contents: "export * from './score.ts'; export * from './synth.ts'",
      resolveDir: join(ROOT, 'client/src/tv/music'),
    },
    bundle: true,
    write: false,
    globalName: 'music',
  });
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0]!.text });
  const levels = await page.evaluate(async () => {
    const { barOf, STINGS, playPhrase } = (window as any).music;
    const bars = (count: number, loop: string, urgency = 0) =>
      Array.from({ length: count }, (_, bar) => barOf(loop, bar, urgency));
    const pieces = {
      lobby: bars(24, 'lobby'),
      calm: bars(16, 'thinking'),
      urgent: bars(16, 'thinking', 1),
      reveal: [STINGS.reveal],
      podium: [STINGS.podium],
    };
    const levels: Record<string, { seconds: number; peak: number; rms: number }> = {};
    for (const [name, phrases] of Object.entries(pieces)) {
      const seconds = phrases.reduce((sum, { beats, beatsPerMinute }) => sum + (60 * beats) / beatsPerMinute, 0);
      const audio = new OfflineAudioContext(1, Math.ceil(seconds * 22_050), 22_050);
      phrases.reduce((start, phrase) => playPhrase(phrase, audio.destination, start), 0);
      const samples = (await audio.startRendering()).getChannelData(0);
      const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
      levels[name] = { seconds, peak, rms: 10 * Math.log10(power) };
    }
    return levels;
  });
  await page.close();
  for (const [name, { peak, rms }] of Object.entries(levels)) {
    expect(peak + BEEPS, name).toBeLessThan(1);
    expect(rms, name).toBeGreaterThan(-32);
    expect(rms, name).toBeLessThan(-22);
  }
  expect(levels.urgent!.seconds).toBeLessThan(0.6 * levels.calm!.seconds);
});

test('the TV plays through the lobby and a round, until its one switch mutes it', async ({ party }) => {
  const ann = await party.phone();
  const code = await createRoom(ann, 'Ann');
  const tv = await party.tv();
  await tv.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    let meter: AnalyserNode | undefined;
    AudioNode.prototype.connect = function (this: AudioNode, to: any) {
      meter ??= new AnalyserNode(this.context);
      return connect.call(this, to === this.context.destination ? meter : to);
    } as typeof connect;
    Reflect.set(window, 'isSounding', () => {
      const samples = new Float32Array(2048);
      meter?.getFloatTimeDomainData(samples);
      return samples.some((sample) => Math.abs(sample) > 0.001);
    });
  });
  await tv.goto(`r/${code}/tv`);
  const isSounding = () => tv.evaluate('isSounding()');
  await tv.getByRole('switch', { name: 'Sound' }).waitFor();
  await tv.mouse.click(5, 5);
  await expect.poll(isSounding).toBe(true);
  await startMatch(ann);
  await party.leap(3000);
  await tv.getByRole('timer').waitFor();
  await expect.poll(isSounding).toBe(true);
  await tv.getByRole('switch', { name: 'Sound' }).click();
  await expect.poll(isSounding).toBe(false);
});
