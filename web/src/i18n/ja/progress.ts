import type { progress as english } from "../en/progress";

export const progress: typeof english = {
  progress: {
    lead: "間違えた問題は3分後に、その後は1日、3日、7日、21日おいて再出題されます。",
    empty: "まだ記録がありません。問題を解くとここに表示されます。",
    columns: ["ドリル", "正答率", "時間", "復習待ち"],
    seconds: (value) => `${value}秒`,
    due: (count) => `いま${count}問`,
    export: "書き出す",
    import: "読み込む",
    reset: "リセット",
    confirmImport: "このブラウザーの成績をファイルの内容で置き換えますか？",
    confirmReset: "このブラウザーの成績をすべて消しますか？",
    skipped: (count) => `壊れた${count}行を除きました。ほかの記録は無事です。`,
    notSaved: "解答は保存されていません。",
    why: "理由を見る",
    stored: {
      damaged:
        "保存された成績が壊れています。データはそのまま残し、新しい解答は保存しません。書き出して控えを取ってから、正しいファイルを読み込むかリセットしてください。",
      newer:
        "保存された成績は新しい版のものです。データはそのまま残し、新しい解答は保存しません。tenpaiのタブをすべて閉じて開き直すと更新されます。",
      unwritable:
        "保存領域がいっぱいか禁止されているため、成績を保存できません。閉じる前に書き出してください。",
    },
    file: {
      imported: "成績を読み込みました。",
      damaged: "ファイルが壊れているか、tenpaiの成績ではありません。何も変更していません。",
      newer: "新しい版のファイルです。何も変更していません。",
    },
  },
};
