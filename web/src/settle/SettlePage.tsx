import type { ReactNode } from "react";
import { useMessages } from "../i18n";
import { linkTo, navigate } from "../route";
import { changeSetting, isChoice, settings } from "../settings";
import { BLANK, type Entered } from "./claim";
import { Settler } from "./Settler";

export default function SettlePage({ params }: { params: URLSearchParams }): ReactNode {
  const t = useMessages();
  const usual = { ...BLANK, rules: settings.get().tableRules };
  const entered = Object.fromEntries(
    Object.entries(usual).map(([name, value]) => [name, params.get(name) ?? value]),
  ) as Entered;
  const linkOf = (to: Entered): string =>
    linkTo(
      "settle",
      Object.fromEntries(
        Object.entries(to).filter(
          ([name, value]) => name === "rules" || value !== BLANK[name as keyof Entered],
        ),
      ),
    );
  function change(to: Entered): void {
    if (to.rules !== entered.rules && isChoice("tableRules", to.rules)) changeSetting("tableRules", to.rules);
    navigate(linkOf(to), { replace: true });
  }
  const { rules, rule, round } = entered;
  return (
    <>
      <h1 className="unseen">{t.settle.title}</h1>
      <Settler entered={entered} onChange={change} blank={{ ...BLANK, rules, rule, round }} />
    </>
  );
}
