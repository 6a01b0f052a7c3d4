import type { Site } from '@taproom/protocol';
import { useEffect, useState } from 'react';
import { fetchSite } from '../api.ts';

const UNKNOWN: Site = { origin: null, liveList: false, pushKey: null };

let known: Site | null = null;

/** What the server says of itself; null until it has answered, or failed to. */
export function useSite(): Site | null {
  const [site, setSite] = useState(known);
  useEffect(() => {
    if (known) return;
    void fetchSite().then((answer) => {
      if (answer.ok) known = answer.body;
      setSite(known ?? UNKNOWN);
    });
  }, []);
  return site;
}
