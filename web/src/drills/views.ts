// What each drill's two views are given.

import type { Grade, Question } from "tenpai";

export interface QuestionProps {
  question: Question;
  /** Set once the question is answered. */
  grade: Grade | undefined;
  reply: string | undefined;
  /** Returns whether the reply was taken: it is not if it cannot be read, or comes second. */
  onReply: (reply: string) => boolean;
  /** Moves the focus off any control and to the question, so that Enter answers it. */
  refocus: () => void;
}

export interface ResultProps {
  question: Question;
  grade: Grade;
  reply: string;
}
