import type { Messages } from "../en";
import { analyze } from "./analyze";
import { bot } from "./bot";
import { common } from "./common";
import { drills } from "./drills";
import { library } from "./library";
import { play } from "./play";
import { progress } from "./progress";
import { realTable } from "./realTable";
import { reference } from "./reference";
import { review } from "./review";
import { statistics } from "./statistics";

export const zh: Messages = {
  ...common,
  ...drills,
  ...analyze,
  ...progress,
  ...reference,
  ...bot,
  ...review,
  ...library,
  ...realTable,
  ...statistics,
  ...play,
};
