import type { QuestionData } from "../check/page_data.ts";

/** What the server tells the pages of a teacher's own assignment. It never sees the assignment itself. */
export interface AssignmentPageData {
  questions: [QuestionData];
  classStyles: string;
  publicUrl?: string;
  examples: { title: string; url: string }[];
}
