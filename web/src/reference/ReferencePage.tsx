import type { ReactNode } from "react";
import { useMessages } from "../i18n";
import { linkTo } from "../route";
import { PointsTables } from "./PointsTables";
import { YakuList } from "./YakuList";

export default function ReferencePage({ params }: { params: URLSearchParams }): ReactNode {
  const t = useMessages();
  const onPoints = params.has("han") || params.get("part") === "points";
  return (
    <>
      <div className="title-row">
        <h1>{t.reference.title}</h1>
        <nav className="segments wide" aria-label={t.reference.title}>
          <a href={linkTo("reference")} aria-current={onPoints ? undefined : "true"}>
            {t.reference.yaku}
          </a>
          <a href={linkTo("reference", { part: "points" })} aria-current={onPoints ? "true" : undefined}>
            {t.score.points}
          </a>
        </nav>
      </div>
      {onPoints ? (
        <PointsTables
          han={Number(params.get("han"))}
          fu={Number(params.get("fu"))}
          dealer={params.has("dealer")}
          rules={params.get("rules") ?? "tenhou"}
          rule={params.get("rule")?.split(" ") ?? []}
        />
      ) : (
        <YakuList sought={params.get("yaku")} />
      )}
    </>
  );
}
