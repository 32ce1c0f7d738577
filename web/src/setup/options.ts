import type { EditionOffer, OptionOffer, OptionPreset } from "../generated/protocol";

/** By name. 0 switches an option off, also one that the edition has on by itself. */
export type Options = Record<string, unknown>;

/** The one option that has a place of its own, beside the presets and not in them. */
export const TIME_LIMIT = "minutes";
export const QUICK_MINUTES = 30;

export function isOn({ kind, choices }: OptionOffer, value: unknown): boolean {
  if (Array.isArray(value)) return value.length > 0;
  return Boolean(value) && (kind !== "choice" || value !== choices[0]);
}

/** The options that a table chooses as a whole; extra cash is chosen seat by seat. */
export function tableOptions(offer: EditionOffer): OptionOffer[] {
  return offer.options.filter(({ kind }) => kind !== "seat-money");
}

export function matchingPreset(offer: EditionOffer, options: Options): OptionPreset | undefined {
  const spell = (all: Options) =>
    tableOptions(offer)
      .filter((option) => option.name !== TIME_LIMIT && isOn(option, all[option.name]))
      .map(({ name }) => `${name}=${all[name]}`)
      .join(" ");
  return offer.presets.find((preset) => spell(preset.options) === spell(options));
}

export function withPreset(preset: OptionPreset | undefined, options: Options): Options {
  const limit = TIME_LIMIT in options ? { [TIME_LIMIT]: options[TIME_LIMIT] } : {};
  return { ...preset?.options, ...limit };
}

/** Options chosen for one edition, made to fit another: sums and squares do not travel. */
export function carryOver(options: Options, from: EditionOffer, to: EditionOffer): Options {
  const id = matchingPreset(from, options)?.id;
  if (id)
    return withPreset(
      to.presets.find((preset) => preset.id === id),
      options,
    );
  const carried: Options = { ...to.document.options };
  for (const option of tableOptions(to)) {
    const value = options[option.name];
    if (!isOn(option, value)) continue;
    carried[option.name] = option.kind === "money" || Array.isArray(value) ? option.usual : value;
  }
  return carried;
}

/** A head start is worth as many salaries in the next edition as it was in the last. */
export function rescaled(extraCash: number, oldSalary: number, newSalary: number): number {
  return oldSalary ? Math.round((extraCash * newSalary) / oldSalary) : 0;
}

/** The options as a table takes them. */
export function settled(options: Options): Options {
  return Object.fromEntries(Object.entries(options).map(([name, value]) => [name, value ?? 0]));
}
