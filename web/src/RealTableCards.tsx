import type { ReactNode } from "react";
import { useMessages } from "./i18n";
import { linkTo } from "./route";

export function RealTableCards(): ReactNode {
  const t = useMessages();
  return (
    <ul className="cards">
      {(["settle", "keeper"] as const).map((page) => (
        <li key={page}>
          <a className="card" href={linkTo(page)}>
            <h2>{t[page].title}</h2>
            <p>{t[page].about}</p>
          </a>
        </li>
      ))}
    </ul>
  );
}
