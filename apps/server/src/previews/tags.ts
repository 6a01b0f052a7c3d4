import escapeHtml from 'escape-html';
import { type Caption, SITE_CAPTION } from './captions.ts';

/** What a page tells chat apps about itself. */
export interface Preview extends Caption {
  /** Absolute. */
  readonly url: string;
  /** Absolute. */
  readonly image: string;
}

/** The page, with its title replaced and with Open Graph and Twitter tags. */
export function withTags(page: string, { title, description, url, image }: Preview): string {
  const site = SITE_CAPTION.title;
  const openGraph = {
    type: 'website',
    site_name: site,
    title,
    description,
    url,
    image,
    'image:type': 'image/png',
    'image:width': '1200',
    'image:height': '630',
    'image:alt': title,
  };
  const twitter = { card: 'summary_large_image', title, description, image };
  const tags = [
    `<title>${escapeHtml(title === site ? site : `${title} · ${site}`)}</title>`,
    `<meta name="description" content="${escapeHtml(description)}" />`,
    ...Object.entries(openGraph).map(([key, text]) => `<meta property="og:${key}" content="${escapeHtml(text)}" />`),
    ...Object.entries(twitter).map(([key, text]) => `<meta name="twitter:${key}" content="${escapeHtml(text)}" />`),
  ];
  // A function, since `$&` in a replacement string is a pattern.
  return page.replace(/<title>.*?<\/title>/, () => tags.join('\n    '));
}
