import type { Messages } from "../en";
import { analyze } from "./analyze";
import { common } from "./common";
import { drills } from "./drills";
import { progress } from "./progress";
import { reference } from "./reference";

export const ja: Messages = { ...common, ...drills, ...analyze, ...progress, ...reference };
