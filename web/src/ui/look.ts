import { useLayoutEffect } from "preact/hooks";

/** Dresses the whole page in an edition's look (see tokens.css) while the caller is shown. */
export function useLook(look: string | undefined): void {
  useLayoutEffect(() => {
    if (!look) return;
    const { dataset } = document.documentElement;
    dataset.look = look;
    return () => {
      if (dataset.look === look) delete dataset.look;
    };
  }, [look]);
}
