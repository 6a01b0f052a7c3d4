import { fileURLToPath } from 'node:url';
import { Resvg } from '@resvg/resvg-js';
import type { Scene } from '@taproom/protocol';
import { momentScene, type ReplayMoment } from './scene.ts';

// The build puts the web app's card and its fonts here, so the server needs none of the web app's source.
const folder = new URL('previews/', import.meta.url);
const card: { drawCard(scene: Scene): string } = await import(new URL('card.js', folder).href);
const font = { loadSystemFonts: false, fontDirs: [fileURLToPath(folder)], defaultFontFamily: 'Bricolage Grotesque' };

/** Draws one PNG. This is what the worker thread runs. */
export default function paint(subject: Scene | ReplayMoment): Uint8Array {
  const svg = card.drawCard('saved' in subject ? momentScene(subject) : subject);
  return new Resvg(svg, { font, logLevel: 'off' }).render().asPng();
}
