// In a text, {} is where tiles are drawn.

import { analyze } from "./analyze";
import { common } from "./common";
import { drills } from "./drills";
import { progress } from "./progress";
import { reference } from "./reference";

export const en = { ...common, ...drills, ...analyze, ...progress, ...reference };

export type Messages = typeof en;
