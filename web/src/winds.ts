import type { Wind } from "tenpai";

export const WINDS: Wind[] = ["east", "south", "west", "north"];
