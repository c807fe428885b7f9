import { lazy, type ReactNode, useEffect, useRef } from "react";
import { isDrill } from "./drills/catalog";
import { DrillPage } from "./drills/DrillPage";
import { HomePage } from "./drills/HomePage";
import { useMessages } from "./i18n";
import { Later } from "./Later";
import { SavingWarning } from "./progress/SavingWarning";
import { linkTo, useLastLink, useRoute } from "./route";
import { Select } from "./Select";
import { changeSetting, settings } from "./settings";
import { useStore } from "./store";

const AnalyzePage = lazy(() => import("./analyze/AnalyzePage"));
const ReferencePage = lazy(() => import("./reference/ReferencePage"));
const ProgressPage = lazy(() => import("./progress/ProgressPage"));
const PlayPage = lazy(() => import("./play/PlayPage"));
const ReviewPage = lazy(() => import("./review/ReviewPage"));
const StatisticsPage = lazy(() => import("./statistics/StatisticsPage"));
const SettlePage = lazy(() => import("./settle/SettlePage"));
const KeeperPage = lazy(() => import("./keeper/KeeperPage"));

/** The pages that have no link of their own in the header, with the section that they are under. */
const UNDER = new Map<string, "review" | "play">([
  ["statistics", "review"],
  ["settle", "play"],
  ["keeper", "play"],
]);
const SECTIONS = ["practice", "play", "review", "analyze", "reference", "progress"] as const;

export function App(): ReactNode {
  const t = useMessages();
  const { page, params } = useRoute();
  const section = UNDER.get(page) ?? SECTIONS.find((name) => name === page) ?? "practice";
  const lastReview = useLastLink("review");
  const links = {
    practice: linkTo(""),
    play: linkTo("play"),
    review: section === "review" ? linkTo("review") : lastReview,
    analyze: useLastLink("analyze"),
    reference: linkTo("reference"),
    progress: linkTo("progress"),
  };
  const titles = new Map([
    ["statistics", t.library.titles.statistics],
    ["settle", t.settle.title],
    ["keeper", t.keeper.title],
  ]);
  const title = isDrill(page) ? t.drills[page].name : (titles.get(page) ?? t.nav[section]);
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    document.title = `${title} · tenpai`;
  }, [title]);
  // A new page starts at its top, for the eye and for the keyboard.
  const shown = useRef(page);
  useEffect(() => {
    if (shown.current === page) return;
    shown.current = page;
    // The page may have chosen a place of its own.
    if (main.current?.contains(document.activeElement)) return;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [page]);

  return (
    <>
      <header>
        <a className="brand" href={linkTo("")}>
          tenpai
        </a>
        <nav>
          {SECTIONS.map((name) => (
            <a key={name} href={links[name]} aria-current={name === section ? "page" : undefined}>
              {t.nav[name]}
            </a>
          ))}
        </nav>
      </header>
      {section === "practice" && <SavingWarning />}
      <main ref={main} tabIndex={-1}>
        <Later key={page}>
          {isDrill(page) && <DrillPage drill={page} params={params} />}
          {page === "play" && <PlayPage params={params} />}
          {page === "settle" && <SettlePage params={params} />}
          {page === "keeper" && <KeeperPage />}
          {page === "review" && <ReviewPage params={params} />}
          {page === "statistics" && <StatisticsPage params={params} />}
          {section === "analyze" && <AnalyzePage params={params} />}
          {section === "reference" && <ReferencePage params={params} />}
          {section === "progress" && <ProgressPage />}
        </Later>
        {section === "practice" && !isDrill(page) && <HomePage />}
      </main>
      <Footer />
    </>
  );
}

function Footer(): ReactNode {
  const t = useMessages();
  const { language, theme, corners } = useStore(settings);
  return (
    <footer>
      <div className="fields">
        <Select
          label={t.settings.language}
          value={language}
          options={{ en: "English", ja: "日本語", zh: "简体中文" }}
          onChange={(value) => changeSetting("language", value)}
        />
        <Select
          label={t.settings.theme}
          value={theme}
          options={t.settings.themes}
          onChange={(value) => changeSetting("theme", value)}
        />
        <label className="checkbox">
          <input
            type="checkbox"
            checked={corners === "on"}
            onChange={(event) => changeSetting("corners", event.target.checked ? "on" : "off")}
          />
          {t.settings.corners}
        </label>
      </div>
      <p>{t.credit}</p>
    </footer>
  );
}
