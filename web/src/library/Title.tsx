import type { ReactNode } from "react";
import { useMessages } from "../i18n";
import { linkTo } from "../route";

const PAGES = ["review", "statistics"] as const;

export function Title({ page }: { page: (typeof PAGES)[number] }): ReactNode {
  const t = useMessages();
  return (
    <div className="title-row">
      <h1>{t.library.titles[page]}</h1>
      {PAGES.filter((other) => other !== page).map((other) => (
        <a className="sibling" key={other} href={linkTo(other)}>
          {t.library.titles[other]} ›
        </a>
      ))}
    </div>
  );
}
