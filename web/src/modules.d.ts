// Imports that the build resolves.
declare module "*.css";
declare module "*.md" {
  const html: string;
  export default html;
}
declare module "prop:*" {
  const url: string;
  export default url;
}

declare module "*.toml" {
  const pack: unknown;
  export default pack;
}
