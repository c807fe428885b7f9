/** engine.wasm, gzipped and in base 64. `build_js` in scripts/common.sh writes it. */
declare const text: string;
export default text;
