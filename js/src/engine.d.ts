// What Emscripten makes of exports.cpp.

export interface Exports {
  readonly HEAPU8: Uint8Array;
  _tenpai_input(): number;
  _tenpai_output(): number;
  _tenpai_suit_tables(): number;
  _tenpai_suit_tables_size(): number;
  _tenpai_answer(length: number): number;
  _tenpai_acceptance(length: number, players: number): number;
  _tenpai_waits(length: number, players: number): number;
  _tenpai_discards(length: number, players: number): number;
}

export default function instantiate(options: { locateFile?: () => string }): Promise<Exports>;
