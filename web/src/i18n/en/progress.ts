export const progress = {
  progress: {
    lead: "A missed question comes back after 3 minutes, and then after 1, 3, 7 and 21 days.",
    empty: "Nothing yet. Answer a few questions and your results appear here.",
    columns: ["Drill", "Right", "Time", "To review"],
    seconds: (value: string): string => `${value} s`,
    due: (count: number): string => `${count} due now`,
    export: "Export progress alone",
    about: "A backup holds your progress, your games and their reviews. Import takes either kind of file.",
    import: "Import",
    reset: "Start over",
    confirmImport: "Replace the progress in this browser with the file's?",
    confirmReset: "Erase all progress in this browser?",
    skipped: (count: number): string =>
      `${count} damaged ${count === 1 ? "row is" : "rows are"} left out. The rest is whole.`,
    notSaved: "Your answers are not being saved.",
    why: "See why",
    stored: {
      damaged:
        "The stored progress is damaged. It is left as it is, and new answers are not saved. Export it to keep a copy, then import a good file or start over.",
      newer:
        "The stored progress is from a newer version of tenpai. It is left as it is, and new answers are not saved. Close every tenpai tab and open it again to update.",
      unwritable:
        "This browser will not save progress: its storage is full or blocked. Export it before you leave.",
    },
    file: {
      imported: "Progress imported.",
      damaged: "That file is damaged, or is not tenpai progress or a backup. Nothing was changed.",
      newer: "That file is from a newer version of tenpai. Nothing was changed.",
    },
  },
};
