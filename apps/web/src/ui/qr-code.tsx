import { type ReactNode, useMemo } from 'react';
import { encode } from 'uqr';

/** A link as a QR code. It is dark on white in both themes, as cameras expect. */
export function QrCode({ url }: { readonly url: string }): ReactNode {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(url, { border: 3 });
    return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('') };
  }, [url]);
  return (
    // Given no width, WebKit sizes it by the height of its row, and it spills over its neighbours.
    <svg
      width="100%"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code of the link"
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#1a130e" />
    </svg>
  );
}
