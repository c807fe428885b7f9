// The part of @kobalab/majiang-core that the benchmarks call. The package has no types of its own.
declare module "@kobalab/majiang-core" {
  type Shoupai = { readonly brand: "Shoupai" };
  const Majiang: {
    Shoupai: { fromString(text: string): Shoupai };
    rule(changes: object): object;
    Util: {
      xiangting(hand: Shoupai): number;
      tingpai(hand: Shoupai): string[];
      hule_param(conditions: object): object;
      hule(hand: Shoupai, ron: string | null, conditions: object): { defen: number; fenpei: number[] };
    };
  };
  export default Majiang;
}
