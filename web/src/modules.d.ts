// Imports that the build resolves.
declare module "*.css";
declare module "typefaces:*";
declare module "*.md" {
  const rules: { readonly html: string };
  export default rules;
}
declare module "prop:*" {
  const url: string;
  export default url;
}

declare module "*.toml" {
  const pack: unknown;
  export default pack;
}
