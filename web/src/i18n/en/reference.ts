import type { Limit, YakuArticle } from "tenpai";
import { yakuReference } from "../../engine";

export const reference = {
  reference: {
    title: "Yaku and points",
    yaku: "Yaku",
    lead: "A win needs a complete hand and at least one yaku. In each example the winning tile is marked.",
    find: "Find a yaku by name",
    onlyOpen: "Only those that work open",
    notFound: "No yaku has that name.",
    classes: { yaku: "Yaku", yakuman: "Yakuman", bonus: "Bonuses, which are not yaku" },
    value: ({ class: group, han, open_han: open }: YakuArticle): string => {
      if (group === "bonus") return `${han} han each`;
      const worth = group === "yakuman" ? "Yakuman" : `${han} han`;
      return open === null ? `${worth}, closed only` : open === han ? worth : `${worth}, ${open} if open`;
    },
    condition: (id: string): string => yakuReference[id].condition,
    pointsLead:
      "Each cell has what the discarder pays on ron, and under that a tsumo: 1000/2000 is 1,000 from each non-dealer and 2,000 from the dealer, and 2000 all is 2,000 from each player.",
    winners: { non_dealer: "A non-dealer wins", dealer: "The dealer wins" },
    han: (count: number): string => `${count} han`,
    hanRange: (least: number, next: number | undefined): string =>
      next === undefined ? `${least} han or more` : `${least}${next > least + 1 ? `–${next - 1}` : ""} han`,
    limit: (limit: Limit): string => limit[0].toUpperCase() + limit.slice(1),
    all: (points: number): string => `${points} all`,
    countingFu: "Counting fu",
    fuRules: [
      "Start with 20. Add 10 for ron with a closed hand, or 2 for a self-draw.",
      "A triplet of 2 to 8 adds 2. Double that for 1s, 9s or honours, double it if concealed, and take it four times for a kan. A triplet that ron finishes is open.",
      "A pair of dragons, of your seat wind or of the round wind adds 2.",
      "A closed, edge or pair wait adds 2.",
      "Round up to the next 10. An open hand has at least 30.",
      "Seven pairs is always 25, and pinfu by self-draw 20.",
    ],
  },
};
