import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';

/** A component that is fetched when it is first shown. Until then it shows nothing, and the page around it stays. */
export function lazyPart<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => ReactNode {
  const Part = lazy(load);
  return (props): ReactNode => (
    <Suspense>
      <Part {...props} />
    </Suspense>
  );
}
