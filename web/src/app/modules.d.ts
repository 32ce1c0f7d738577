declare module "*.css";

/** Every text of one language; see build.mjs. */
declare module "catalogue:*" {
  const texts: Record<string, string>;
  export default texts;
}
