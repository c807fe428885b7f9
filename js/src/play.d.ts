// What Emscripten makes of play_exports.cpp.

export interface Exports {
  readonly HEAPU8: Uint8Array;
  _tenpai_suit_tables(): number;
  _tenpai_input(length: number): number;
  _tenpai_call(): number;
  _tenpai_output(): number;
}

export default function instantiate(options: { locateFile?: () => string }): Promise<Exports>;
