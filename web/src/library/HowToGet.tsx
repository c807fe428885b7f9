import type { ReactNode } from "react";
import { useMessages } from "../i18n";

export const SITES = ["tenhou", "majsoul"] as const;
export type Site = (typeof SITES)[number];

/** The game's id, which a link holds however it is pasted. */
const IDS: Record<Site, RegExp> = {
  tenhou: /\d{10}gm-\w{4}-\w{4,5}-\w{8}/,
  majsoul: /paipu=|\w{8}-\w{4}-\w{4}-\w{4}-\w{12}/,
};

/** The site whose game a text only names. A log, or a link that holds one, may name its game too. */
export const siteLinkedBy = (text: string): Site | undefined =>
  /\{|<mjloggm|#json=/.test(text) ? undefined : SITES.find((site) => IDS[site].test(text));

const SCRIPTS = { honvl: "honvl/Majsoul-to-NAGA", asachiri: "AsaChiri/majsoul-naga" };

export function HowToGet({ site }: { site: Site }): ReactNode {
  const t = useMessages();
  return (
    <>
      <p>{t.review.how[site]}</p>
      {site === "majsoul" && (
        <ul>
          {Object.entries(SCRIPTS).map(([script, repository]) => (
            <li key={script}>
              <a href={`https://github.com/${repository}`} target="_blank" rel="noreferrer">
                {repository}
              </a>
              : {t.review.scripts[script as keyof typeof SCRIPTS]}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
