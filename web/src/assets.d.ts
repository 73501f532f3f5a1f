/** The bundler copies a module next to the scripts, and gives its URL relative to them. */
declare module '*.wasm' {
  const url: string;
  export default url;
}
