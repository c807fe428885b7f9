import type { library as english } from "../en/library";

export const library: typeof english = {
  library: {
    titles: { review: "対局一覧", statistics: "対局成績" },
    all: "対局一覧",
    count: (games) => `${games}戦`,
    more: (left) => `さらに表示（残り${left}件）`,
    places: ["1位", "2位", "3位", "4位"],
    addedOn: (day) => `${day} 追加`,
    kind: (players, winds, isOver) =>
      `${players === 3 ? "三人" : ""}${winds === 1 ? "東風戦" : "半荘戦"}${isOver ? "" : "（途中まで）"}`,
    playedHere: "ここでAIと対局",
    noSeat: "開いて自分の席を選んでください",
    unreviewed: "未検討",
    lost: (findings, points) => (findings === 0 ? "指摘なし" : `指摘${findings}件、損失 ${points}点`),
    onlyInTab: "未保存",
    forgetOf: (day) => `${day}の対局を削除`,
    confirmForget: "検討結果とともに、この端末から削除しますか？",
    missing: "その対局はこの端末にありません。リンクに牌譜は含まれないので、ここに追加してください。",
    whoAreYou: "どれか1戦を開いて自分の席を選ぶと、ほかの対局でも名前から席が決まります。",
    claim: "選ぶ席は自分です",
    you: "自分",
    youAre: "自分の名前:",
    notMe: "自分ではない",
    adding: (games) => `追加中… ${games}戦`,
    added: (added, known) =>
      (added > 0 ? `${added}戦を追加しました。` : "") + (known > 0 ? `${known}戦は追加済みでした。` : ""),
    moreFaults: (count) => `ほかに${count}件、最後まで読み込めませんでした。`,
    restNotAdded: "残りのファイルは追加していません。",
    damaged: (count) =>
      `保存された${count}戦を読み込めません。同じ牌譜を追加し直すと直ります。ほかの対局は無事です。`,
    troubles: {
      full: "保存領域がいっぱいで、保存できませんでした。対局を削除して空きを作ってください。「未保存」の対局は、このタブを閉じると消えます。",
      blocked: "このブラウザーは保存を禁止しています。対局はこのタブを閉じると消えます。",
      newer:
        "保存された対局は新しい版のものです。データはそのまま残します。tenpaiのタブをすべて閉じて開き直すと更新されます。",
    },
    reviewAll: (games) => `未検討の${games}戦を検討する`,
    reviewTime: "1戦に数秒かかります。",
    reviewing: (next, of) => `検討中（${next}/${of}）…`,
    stop: "中止",
  },
  backup: {
    save: "バックアップを保存",
    saving: "保存中…",
    notKept:
      "このブラウザーは対局や成績を消すことがあります（Safariは1週間開かないと消します）。バックアップを保存するか、ホーム画面に追加してください。バックアップは成績ページの「読み込む」で戻せます。",
    restored: ({ games, saved, progress }) =>
      `バックアップから、牌譜${games}戦${saved > 0 ? `、対局ページの${saved}戦` : ""}${progress ? "、ドリルの成績" : ""}を戻しました。`,
    leftOut: (count) => `壊れた${count}件は除きました。`,
    cutShort: "保存領域がいっぱいか禁止されているため、残りは保存できませんでした。",
    refusals: {
      damaged: "zipが壊れているか、tenpaiのバックアップではありません。何も変更していません。",
      newerBackup: "新しい版のバックアップです。何も変更していません。",
    },
  },
};
