import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { createStore, useStore } from "../app/store";
import { LANGUAGES, type Language } from "./languages";
import { type Catalogue, createText, type Text, type Vocabulary } from "./text";

const CATALOGUES = {
  en: () => import("catalogue:en"),
  nl: () => import("catalogue:nl"),
  pt_BR: () => import("catalogue:pt_BR"),
};

const spoken = createStore<{ language: Language; catalogue: Catalogue }>({
  language: "en",
  catalogue: {},
});
let wanted: Language | undefined;

/** Fetches a language and then switches the whole page to it. */
export async function speak(language: Language): Promise<void> {
  if (wanted === language) return;
  wanted = language;
  const { default: catalogue } = await CATALOGUES[language]();
  if (wanted !== language) return;
  document.documentElement.lang = LANGUAGES[language].tag;
  spoken.set({ language, catalogue });
}

const TextContext = createContext(createText("en", {}));

/** Gives the texts inside it an edition's words, money and squares, and the seats' names. */
export function TextScope({
  edition,
  seats,
  children,
}: Vocabulary & { children: ComponentChildren }) {
  const { language, catalogue } = useStore(spoken);
  // Every update of a table brings a new list of seats, mostly with the same names.
  const names = JSON.stringify(seats?.map(({ seat, name }) => [seat, name]));
  const text = useMemo(
    () => createText(language, catalogue, { edition, seats }),
    [language, catalogue, edition, names],
  );
  return <TextContext.Provider value={text}>{children}</TextContext.Provider>;
}

export function useText(): Text {
  return useContext(TextContext);
}
